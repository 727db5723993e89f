// The worksheet's pages. Every word and every answer comes from exercises.py.

#import "drawing.typ": badge, board, colors, data, peg-name
#import "blanks.typ": (
  answer, boards, code, dotted, heading-cell, prompt, rule, ruled, snug, written,
)

#let identity = (data.kind, data.version).filter(part => part != none).join(" · ")

#set document(title: data.title + " · " + identity, date: none)
#set text(font: "Libertinus Serif", size: 12pt, lang: data.look.language, fill: colors.ink)
#set par(leading: 0.58em, spacing: 1em)
#set block(spacing: 1em)
#set table(stroke: rule, align: center + horizon, inset: 3pt)
#set page(
  paper: data.paper,
  margin: (x: 18mm, top: 15mm, bottom: 19mm),
  fill: if data.tinted { colors.background } else { none },
  footer: context {
    set text(size: 9pt, fill: colors.muted)
    grid(
      columns: (1fr, auto),
      column-gutter: 1em,
      snug(data.title + " · " + identity), counter(page).display("1 / 1", both: true),
    )
  },
)
#show heading: set text(size: 15pt)

#let panel(body) = block(width: 100%, inset: 9pt, radius: 5pt, fill: colors.panel, body)

#let rules(step) = {
  par(step.legend)
  panel({
    set par(spacing: 0.7em)
    par(step.goal)
    block(spacing: 0.7em, grid(
      columns: (1fr, auto),
      column-gutter: 14pt,
      align: horizon,
      list(spacing: 0.8em, ..step.rules.map(strong)), board(step.stacks, 54mm),
    ))
    par(step.notation)
  })
  written(step.question, 1, step.answer)
}

#let play(step) = {
  par(step.question)
  boards(step.boards)
}

#let count(step) = {
  par(step.question)
  // Coins are stacked on these.
  let spot(peg) = circle(radius: 18mm, stroke: (..dotted, dash: "dashed"), inset: 0pt, align(
    center + horizon,
    text(fill: colors.muted, peg-name(peg, 16pt, 30mm)),
  ))
  grid(columns: (1fr,) * 3, align: center, ..range(3).map(spot))
  table(
    columns: (2.4fr,) + (1fr,) * (step.disks.len() - 1),
    rows: (9mm, 11mm),
    ..step.disks.map(heading-cell),
    heading-cell(step.moves.first()), ..step.moves.slice(1).map(answer),
  )
  written(step.pattern, 2, step.answer)
}

#let solutions(step) = {
  par(step.question)
  let cell(column, row) = {
    let move = column.moves.at(row)
    snug(if column.given { move } else { answer(move) })
  }
  table(
    columns: (0.7fr,) + (1fr,) * step.columns.len(),
    rows: 9mm,
    table.header(heading-cell(step.corner), ..step.columns.map(each => heading-cell(each.heading))),
    ..for row in range(step.columns.first().moves.len()) {
      (heading-cell(str(row + 1)), ..step.columns.map(column => cell(column, row)))
    },
  )
  if step.note != none { par(step.note) }
}

#let deduce(step) = {
  par(step.question)
  boards(step.boards)
  par(step.list)
  let cell((index, move)) = {
    place(top + left, text(size: 8pt, fill: colors.muted, str(index + 1)))
    snug(answer(move))
  }
  table(columns: (1fr,) * 5, rows: 10mm, ..step.moves.enumerate().map(cell))
  written(step.reason, 1, step.answer)
}

#let explain(step) = for part in step.parts { written(part.question, 4, part.answer) }

#let program(step) = {
  // The questions name functions as `hanoi4()`.
  let ask(question) = {
    show regex("\\w+\\(\\)"): name => code((name,))
    question
  }
  par(ask(step.question))
  panel({
    set par(leading: 4.5pt)
    snug(code(step.given))
  })
  for part in step.parts {
    prompt(ask(part.question))
    // The first line is given: it says what the function takes.
    let (first, ..rest) = part.code.map(line => code((line,)))
    ruled(part.code.len(), snug((first, ..rest.map(answer)).join(linebreak())))
  }
}

#let layouts = (
  rules: rules,
  play: play,
  count: count,
  solutions: solutions,
  deduce: deduce,
  explain: explain,
  program: program,
)

#grid(
  columns: (2fr, 1fr),
  rows: 22pt,
  column-gutter: 1em,
  align: (start + bottom, end + bottom),
  snug(text(size: 24pt, weight: "bold", data.title)),
  snug(text(size: 13pt, fill: if data.answers { colors.accent } else { colors.muted }, identity)),
)
#grid(
  columns: (2.4fr, 1fr, 1fr),
  column-gutter: 1em,
  inset: (top: 7pt),
  ..data.fields.map(field => [#field #box(width: 1fr, stroke: (bottom: dotted))]),
)

#for (number, step) in data.steps.enumerate(start: 1) {
  let body = {
    block(sticky: true, grid(
      columns: 2,
      column-gutter: 7pt,
      align: horizon,
      badge(str(number), 18pt), heading(step.title),
    ))
    layouts.at(step.name)(step)
  }
  v(20pt, weak: true)
  // A step stays on one page, unless a teacher's wording makes it taller than that.
  layout(room => block(breakable: measure(body, width: room.width).height > room.height, body))
}

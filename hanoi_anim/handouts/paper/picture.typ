// One position, or a whole solution as a strip, on a page cut to its size.

#import "drawing.typ": badge, board, colors, data, fit

#set document(title: data.description, date: none)
#set page(
  width: auto,
  height: auto,
  margin: 14pt,
  fill: if data.transparent { none } else { colors.background },
)
#set text(font: "Libertinus Serif", size: 11pt, lang: data.look.language, fill: colors.ink)

#let panel-width = 168pt
#let inset = 8pt
#let gutter = 8pt
#let badge-size = 17pt

#let panel(step) = {
  let caption = grid(
    columns: 2,
    column-gutter: 6pt,
    align: horizon,
    badge(step.number, badge-size), fit(panel-width - badge-size - 6pt, step.caption),
  )
  block(
    inset: (rest: inset, bottom: inset / 2),
    radius: 6pt,
    stroke: 0.5pt + colors.muted,
    stack(spacing: 4pt, caption, board(step.stacks, panel-width, move: step.move, headroom: true)),
  )
}

#if "steps" in data {
  let columns = calc.min(data.steps.len(), if data.steps.len() > 32 { 8 } else { 4 })
  let width = columns * (panel-width + 2 * inset + gutter) - gutter
  stack(
    spacing: 12pt,
    fit(width, text(size: 16pt, weight: "bold", data.title)),
    grid(columns: columns, gutter: gutter, ..data.steps.map(panel)),
  )
} else {
  board(data.stacks, 360pt)
}

// Places to write in. An answer takes the same room whether it is shown or not, which gives the
// sheet and its key one layout.

#import "drawing.typ": board, colors, data, fit

#let line-height = 7.8mm
#let rule = 0.5pt + colors.muted
#let dotted = (paint: colors.muted, thickness: 0.6pt, dash: "dotted")

// Italics tell an answer from a question in black and white. Hidden text is not in the PDF.
#let answer(body) = {
  let styled = text(fill: colors.accent, style: "italic", body)
  if data.answers { styled } else { hide(styled) }
}

// At least `count` dotted lines, with `body` written on them.
#let ruled(count, body) = layout(room => {
  set text(top-edge: line-height - 1.4mm, bottom-edge: -1.4mm)
  set par(leading: 0pt, spacing: 0pt)
  let needed = calc.round(measure(body, width: room.width).height / line-height)
  let one = block(width: room.width, height: line-height, stroke: (bottom: dotted))
  let lines = stack(..(one,) * calc.max(count, int(needed)))
  // A column without width lies under the next one and, unlike `place`, breaks across pages.
  grid(columns: (0pt, 100%), lines, body)
})

#let prompt(body) = block(sticky: true, below: 0pt, body)

#let written(question, count, body) = {
  prompt(question)
  ruled(count, answer(body))
}

// Captioned boards, two abreast. Those not given are bare pegs, except in the key.
#let boards(items) = layout(room => {
  let gutter = 10mm
  let width = (room.width - gutter) / 2
  let captioned(item) = stack(
    spacing: 6pt,
    block(height: 1em, fit(width, text(fill: colors.muted, item.caption))),
    board(item.stacks, width, bare: not (item.given or data.answers)),
  )
  grid(columns: 2, column-gutter: gutter, row-gutter: 10pt, ..items.map(captioned))
})

// A table's cell, which never wraps.
#let snug(body) = layout(room => fit(room.width, body))

#let heading-cell(body) = table.cell(fill: colors.panel, snug(strong(body)))

#let code(lines) = text(font: "DejaVu Sans Mono", size: 9.5pt, lines.join("\n"))

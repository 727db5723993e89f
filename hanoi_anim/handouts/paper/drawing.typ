// A board in vectors. Lengths without a unit are hundredths of the distance between two pegs.

#let data = json(bytes(sys.inputs.data))
#let colors = data.look.colors.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()

#let pitch = 100
#let thickest = 16
#let tallest-stack = 168
#let widest = 92
#let base = 5
#let name-band = 24
#let arrow-band = 17
#let thinnest-numbered = 6.5pt

// One line or block that never wraps: it shrinks if it is wider than `width`.
#let fit(width, body) = context {
  let natural = measure(body).width
  let whole = box(width: natural, body)
  if natural <= width { whole } else { box(scale(width / natural * 100%, reflow: true, whole)) }
}

// The three names shrink together, until the longest fits `width`.
#let peg-name(peg, size, width) = context {
  let names = data.look.pegs.map(name => text(size: size, weight: "bold", name))
  let longest = calc.max(..names.map(name => measure(name).width))
  fit(width, box(width: longest, align(center, names.at(peg))))
}

#let disk-width(disk, disks) = {
  let narrowest = calc.max(20, 56 - 5 * disks)
  narrowest + (disk - 1) * calc.min(24, (widest - narrowest) / calc.max(disks - 1, 1))
}

#let pill(disk, width, height) = box(
  width: width,
  height: height,
  radius: height / 2,
  fill: rgb(data.look.disk-colors.at(calc.rem(disk - 1, data.look.disk-colors.len()))),
  stroke: height / 16 + colors.disk-ink,
  if height >= thinnest-numbered {
    set text(size: height * 0.92, weight: "bold", style: "normal", fill: colors.disk-ink)
    align(center + horizon, text(top-edge: "bounds", bottom-edge: "bounds", str(disk)))
  },
)

#let ghost(width, height) = rect(
  width: width,
  height: height,
  radius: height / 2,
  stroke: (paint: colors.muted, thickness: 0.6pt, dash: "densely-dashed"),
)

// From the tip of one peg to the tip of another.
#let hop(source, target, unit) = {
  let point(x, y) = (x * unit, y * unit)
  let (from, to) = (source, target).map(peg => (peg + 0.5) * pitch)
  let (high, low) = (-2, arrow-band - 7)
  place(top + left, curve(
    stroke: (paint: colors.accent, thickness: 1.6 * unit, cap: "round"),
    curve.move(point(from, low + 3)),
    curve.cubic(point(from, high), point(to, high - 3), point(to, low)),
  ))
  let head = (point(to - 4, low - 2), point(to + 4, low - 2), point(to, low + 5))
  place(top + left, polygon(fill: colors.accent, ..head))
}

// `stacks` go from left to right, each from bottom to top. With `bare`, the pegs have room for
// the disks but none is drawn. `move` has just been played: its ghost is shown, and its arrow
// goes in the `headroom`.
#let board(stacks, width, bare: false, move: none, headroom: false) = {
  let unit = width / (3 * pitch)
  let disks = stacks.flatten().len()
  let thickness = calc.min(thickest, tallest-stack / calc.max(disks, 1))
  let sky = if headroom { arrow-band } else { 0 }
  let pole = calc.max(disks, 3) * thickness + 12
  let floor = sky + pole
  let on-peg(peg, y, body) = place(
    top + left,
    dx: peg * pitch * unit,
    dy: y * unit,
    block(width: pitch * unit, align(center, body)),
  )
  let on-level(peg, level, body) = on-peg(peg, floor - (level + 0.97) * thickness, body)
  let size(disk) = (disk-width(disk, disks) * unit, thickness * 0.94 * unit)
  let wood(width, height) = rect(
    width: width * unit,
    height: height * unit,
    radius: base / 2 * unit,
    fill: colors.wood,
  )

  block(width: width, height: (floor + base + name-band) * unit, breakable: false, {
    place(top + left, dy: floor * unit, wood(3 * pitch, base))
    for (peg, stack) in stacks.enumerate() {
      on-peg(peg, sky, wood(4.4, pole + base / 2))
      on-peg(peg, floor + base + 7, peg-name(peg, 16 * unit, widest * unit))
      if not bare {
        for (level, disk) in stack.enumerate() { on-level(peg, level, pill(disk, ..size(disk))) }
      }
    }
    if move != none {
      on-level(move.source, stacks.at(move.source).len(), ghost(..size(move.disk)))
      hop(move.source, move.target, unit)
    }
  })
}

// A step's or a move's number, in a dot.
#let badge(number, size) = box(
  width: size,
  height: size,
  radius: size / 2,
  fill: colors.ink,
  align(center + horizon, text(
    size: size * 0.68,
    weight: "bold",
    fill: colors.background,
    top-edge: "bounds",
    bottom-edge: "bounds",
    number,
  )),
)

// Draws the disks and flies them. The puzzle has always changed already: a flight only shows it,
// so cutting one short loses nothing. A spot is { x, y }, in pegs from the left and rows up.
"use strict";

const MIN_ROD_ROWS = 4;
const MILLISECONDS = { lift: 140, drop: 340, move: 560, refusal: 900 };

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

class Board {
  #scene = document.querySelector("#board .scene");
  #marks = byId("marks");
  #puzzle;
  #disks = new Map();
  #flight = null;
  /** The row, clear of the rods, along which disks cross. */
  #lane;

  setUp(puzzle) {
    this.#puzzle = puzzle;
    const rodRows = Math.max(puzzle.disks, MIN_ROD_ROWS) + 0.7;
    this.#lane = rodRows + 0.3;
    setVariables(this.#scene, { disks: puzzle.disks, "rod-rows": rodRows });
    this.#disks.clear();
    for (const disk of tower(puzzle.disks)) {
      const node = element("div", "disk", disk);
      setVariables(node, { disk, color: settings.colors[disk] });
      this.#disks.set(disk, node);
    }
    byId("disks").replaceChildren(...this.#disks.values());
    this.rest();
  }

  /** Puts every disk where the puzzle has it. */
  rest() {
    this.#flight?.finish();
    for (const [x, stack] of this.#puzzle.stacks.entries()) {
      for (const [y, disk] of stack.entries()) setVariables(this.#disks.get(disk), { x, y });
    }
  }

  showGoal() {
    const { disks, goal } = this.#puzzle;
    this.#marks.replaceChildren(...tower(disks).map((disk, y) => ghost(disk, goal, y)));
  }

  /** Milliseconds until the disk in flight lands. */
  get flightLeft() {
    if (this.#flight?.playState !== "running") return 0;
    return this.#flight.effect.getTiming().duration - this.#flight.currentTime;
  }

  lift(disk, peg) {
    this.#fly(disk, [{ x: peg, y: this.#lane }], MILLISECONDS.lift);
  }

  /** A lifted disk follows the pointer along the lane, so it never goes through a rod. */
  carry(disk, x) {
    setVariables(this.#disks.get(disk), { x });
  }

  /** Takes a disk from wherever it is to the top of `peg`. */
  land(disk, peg, duration) {
    this.#fly(disk, this.#wayTo(disk, peg), duration);
  }

  /** A lifted disk dips towards its target, and goes back. */
  refuse({ disk, source, target }) {
    const over = { x: target, y: this.#lane };
    const attempt = [over, { x: target, y: this.#lane - 0.3 }, over];
    this.#fly(disk, [...attempt, ...this.#wayTo(disk, source).slice(1)], MILLISECONDS.refusal);
  }

  showHint({ disk, source, target }) {
    const arc = element("div", `arc ${source < target ? "rightwards" : "leftwards"}`);
    setVariables(arc, { x: (source + target) / 2, span: Math.abs(target - source) });
    const place = ghost(disk, target, this.#puzzle.stacks[target].length);
    place.classList.add("hinted");
    this.#marks.replaceChildren(arc, place);
  }

  clearMarks() {
    this.#marks.replaceChildren();
  }

  #wayTo(disk, peg) {
    const { x } = spotOf(this.#disks.get(disk));
    const y = this.#puzzle.stacks[peg].indexOf(disk);
    return [{ x, y: this.#lane }, { x: peg, y: this.#lane }, { x: peg, y }];
  }

  #fly(disk, way, duration) {
    this.#flight?.finish();
    const node = this.#disks.get(disk);
    const spots = [spotOf(node), ...way];
    setVariables(node, spots.at(-1));
    if (!reducedMotion.matches) this.#flight = node.animate(keyframes(spots), duration);
  }
}

/** Tells a screen reader what each peg holds. */
function namePegs(puzzle) {
  for (const [peg, node] of document.querySelectorAll(".peg").entries()) {
    const stack = puzzle.stacks[peg];
    const values = { peg: settings.pegs[peg], count: stack.length, disks: stack.join(", ") };
    node.setAttribute("aria-label", say(stack.length ? "game.peg.holding" : "game.peg.empty", values));
  }
}

/** Each leg eases in and out, and takes the longer the further it goes. */
function keyframes(spots) {
  const rowsPerPeg = 5;
  let total = 0;
  const times = spots.map(({ x, y }, index) => {
    const before = spots[Math.max(index - 1, 0)];
    return (total += Math.sqrt(Math.hypot((x - before.x) * rowsPerPeg, y - before.y)));
  });
  return spots.map(({ x, y }, index) => ({
    left: `calc((${x} + 0.5) * var(--column))`,
    bottom: `calc(${y} * var(--row))`,
    offset: total ? times[index] / total : null,
    easing: "ease-in-out",
  }));
}

function ghost(disk, x, y) {
  const node = element("div", "disk ghost");
  setVariables(node, { disk, x, y });
  return node;
}

function spotOf({ style }) {
  return { x: Number(style.getPropertyValue("--x")), y: Number(style.getPropertyValue("--y")) };
}

function setVariables(node, values) {
  for (const [name, value] of Object.entries(values)) node.style.setProperty(`--${name}`, value);
}

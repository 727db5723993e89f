// Draws the disks and flies them. The puzzle has always changed already: a flight only shows it,
// so cutting one short loses nothing. A spot is { x, y }, in pegs from the left and rows up.
"use strict";

const MIN_ROD_ROWS = 4;
const MILLISECONDS = { lift: 140, drop: 340, move: 560, refusal: 900 };

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

class Board {
  #scene = document.querySelector("#board .scene");
  #marks = document.getElementById("marks");
  #puzzle;
  #disks = new Map();
  #flight = null;
  /** The row, clear of the rods, along which disks cross. */
  #lane;

  setUp(puzzle) {
    this.#flight?.finish();
    this.#puzzle = puzzle;
    const rodRows = Math.max(puzzle.disks, MIN_ROD_ROWS) + 0.7;
    this.#lane = rodRows + 0.3;
    setVariables(this.#scene, { disks: puzzle.disks, "rod-rows": rodRows });
    this.#disks.clear();
    for (const [y, disk] of puzzle.stacks[0].entries()) {
      const node = element("div", "disk", disk);
      setVariables(node, { disk, color: settings.levels[disk].color, x: 0, y });
      this.#disks.set(disk, node);
    }
    document.getElementById("disks").replaceChildren(...this.#disks.values());
    this.#marks.replaceChildren(...puzzle.stacks[0].map((disk, y) => ghost(disk, GOAL, y)));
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

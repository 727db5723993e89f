// The scrub bar: one bar a move, in its disk's colour and as tall as its number.
// The bars are painted once, dim and lit. A move only shifts the edge between the two.
"use strict";

const BAR_SHARE = 0.74;

class Ruler {
  #node = byId("ruler");
  #moves;
  #levels;

  constructor(moves, onScrub) {
    this.#moves = moves;
    this.#levels = Math.max(1, ...moves.map(({ disk }) => disk));
    this.#node.setAttribute("aria-valuemax", moves.length);
    new ResizeObserver(() => this.#paint()).observe(this.#node);
    const scrub = ({ clientX }) => {
      const { left, width } = this.#node.getBoundingClientRect();
      onScrub(Math.ceil(((clientX - left) / width) * moves.length));
    };
    this.#node.addEventListener("pointerdown", (event) => {
      this.#node.setPointerCapture(event.pointerId);
      scrub(event);
    });
    this.#node.addEventListener("pointermove", (event) => {
      if (this.#node.hasPointerCapture(event.pointerId)) scrub(event);
    });
  }

  /** A box goes round the moves of each call. */
  show(made, calls, description) {
    const share = (moves) => moves / Math.max(this.#moves.length, 1);
    setVariables(this.#node, { played: share(made), head: share(Math.max(made - 0.5, 0)) });
    this.#node.setAttribute("aria-valuenow", made);
    this.#node.setAttribute("aria-valuetext", description);
    const boxes = calls.map(({ disk, first, last }) => {
      const box = element("div", "");
      setVariables(box, { from: share(first - 1), to: share(last), tall: disk / this.#levels });
      return box;
    });
    byId("spans").replaceChildren(...boxes);
  }

  #paint() {
    const width = Math.round(this.#node.clientWidth * devicePixelRatio);
    const height = Math.round(this.#node.clientHeight * devicePixelRatio);
    const pitch = width / this.#moves.length;
    const bar = Math.max(devicePixelRatio, Math.min(BAR_SHARE * pitch, height));
    // Where bars crowd each other, the shorter ones stay in front.
    const tallestFirst = [...this.#moves.entries()].sort(([, a], [, b]) => b.disk - a.disk);
    for (const canvas of this.#node.querySelectorAll("canvas")) {
      const context = Object.assign(canvas, { width, height }).getContext("2d");
      for (const [index, { disk }] of tallestFirst) {
        const left = Math.round((index + 0.5) * pitch - bar / 2);
        context.fillStyle = settings.colors[disk];
        context.fillRect(left, height, Math.round(bar), (-height * disk) / this.#levels);
      }
    }
  }
}

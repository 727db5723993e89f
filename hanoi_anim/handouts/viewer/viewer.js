// Goes through the solution, by key, button, ruler or address.
"use strict";

/** Above this many moves a second, disks jump, and a screen reader is not told of each. */
const FASTEST_FLIGHT = 8;
const ANNOUNCED_SPEED = 1;
/** Browsers refuse an address that is rewritten too often. */
const ADDRESS_DELAY = 200;

class Viewer {
  solution = new Solution(settings);
  total = this.solution.moves.length;
  #board = new Board();
  #ruler = new Ruler(this.solution.moves, (made) => this.jump(made));
  #timer = null;
  #addressTimer = null;

  constructor() {
    this.#board.setUp(this.solution.puzzle);
    byId("number").max = this.total;
    byId("total").textContent = say("of", { total: this.total });
  }

  get speed() {
    return 2 ** byId("speed").valueAsNumber;
  }

  jump(made) {
    this.#pause();
    this.#go(made, MILLISECONDS.move);
  }

  step(moves) {
    this.jump(this.solution.made + moves);
  }

  playOrPause() {
    if (this.#timer !== null) return this.step(0);
    if (this.solution.made < this.total) return this.#advance();
    this.#timer = setTimeout(() => this.#advance(), MILLISECONDS.move);
    this.#go(0, 0);
  }

  #advance() {
    // No more than one picture a frame: past that, each picture is several moves on.
    const moves = Math.ceil(this.speed / 32);
    const period = (1000 * moves) / this.speed;
    const made = this.solution.made + moves;
    this.#timer = made < this.total ? setTimeout(() => this.#advance(), period) : null;
    this.#go(made, this.speed > FASTEST_FLIGHT ? 0 : 0.9 * period);
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = null;
  }

  /** A single move, forward or back, is flown. */
  #go(wanted, flight) {
    const { solution } = this;
    const [before, made] = [solution.made, Math.min(Math.max(wanted, 0), this.total)];
    solution.seek(made);
    if (flight && Math.abs(made - before) === 1) {
      const { disk, source, target } = solution.moves[Math.min(made, before)];
      this.#board.land(disk, made > before ? target : source, flight);
    } else if (made !== before) {
      this.#board.rest();
    }
    this.#show();
  }

  #show() {
    const { made, moves, puzzle } = this.solution;
    const [calls, running] = [this.solution.calls(), this.#timer !== null];
    const text = made
      ? say("game.move.played", { ...about(moves[made - 1]), number: made })
      : say("start", { count: this.total });
    byId("current").setAttribute("aria-live", running && this.speed > ANNOUNCED_SPEED ? "off" : "polite");
    byId("current").textContent = text;
    byId("calls").replaceChildren(...calls.map(callRow));
    byId("calls").scrollTop = byId("calls").scrollHeight;
    byId("number").value = made;
    byId("run").classList.toggle("on", running);
    for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", made === 0);
    for (const id of ["forward", "last"]) byId(id).setAttribute("aria-disabled", made === this.total);
    this.#ruler.show(made, calls, text);
    namePegs(puzzle);
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => history.replaceState(null, "", `#${made}`), ADDRESS_DELAY);
  }
}

function callRow(call) {
  const disks = say("unit.disks", { count: call.disk });
  const task = call.scattered
    ? say("solution.title", { disks, target: settings.pegs[call.target] })
    : say("step.tower", { disks, move: arrow(call, settings.shortPegs) });
  const row = element("li", "");
  setVariables(row, { color: settings.colors[call.disk] });
  const step = element("span", "step", say(call.steps[call.step].key));
  const rank = element("span", "rank", `${call.step + 1}/${call.steps.length}`);
  row.append(element("b", "", task), " ", rank, " ", step);
  return row;
}

const viewer = new Viewer();

const actions = {
  first: () => viewer.jump(0),
  back: () => viewer.step(-1),
  run: () => viewer.playOrPause(),
  forward: () => viewer.step(1),
  last: () => viewer.jump(viewer.total),
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);

// After a click, the keys are to go on stepping, and not to work what was clicked.
document.querySelector(".transport").addEventListener("click", ({ detail }) => {
  if (detail) document.activeElement.blur();
});

const keys = {
  Home: actions.first,
  ArrowLeft: actions.back,
  " ": actions.run,
  ArrowRight: actions.forward,
  End: actions.last,
  PageUp: actions.back,
  PageDown: actions.forward,
};
const rulerKeys = { ...keys, ArrowDown: actions.back, ArrowUp: actions.forward };
addEventListener("keydown", (event) => {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  const action = (target.id === "ruler" ? rulerKeys : keys)[key];
  const isTaken = target.matches("input") || (key === " " && target.matches("button"));
  if (!action || isTaken || altKey || ctrlKey || metaKey) return;
  event.preventDefault();
  action();
});

function jumpToTyped() {
  const typed = Math.round(byId("number").valueAsNumber);
  viewer.jump(Number.isNaN(typed) ? viewer.solution.made : typed);
}
// While it plays, the box would be rewritten under the fingers.
byId("number").addEventListener("focus", ({ target }) => {
  viewer.step(0);
  target.select();
});
byId("number").addEventListener("change", jumpToTyped);
byId("jump").addEventListener("submit", (event) => {
  event.preventDefault();
  jumpToTyped();
  byId("ruler").focus();
});
byId("speed").addEventListener("input", () => showSpeed(viewer.speed));

const followAddress = () => viewer.jump(Number(/^#(\d+)$/.exec(location.hash)?.[1] ?? 0));
addEventListener("hashchange", followAddress);
showSpeed(viewer.speed);
followAddress();

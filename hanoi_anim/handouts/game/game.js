// What each action does. Every one of them first stops Run, so two never overlap.
"use strict";

const GOAL = 2;
/** Above this many moves a second, nobody can read or hear a sentence for each. */
const ANNOUNCED_SPEED = 2;

class Game {
  board = new Board();
  records = new Records();
  /** By level: { puzzle, helped, earlier }. */
  #games = new Map();
  #current;
  /** The peg whose top disk is picked up, or null. */
  held = null;
  #timer = null;

  get puzzle() {
    return this.#current.puzzle;
  }

  /** Whether Hint, Step or Run was used since the start. */
  get helped() {
    return this.#current.helped;
  }

  get canUndo() {
    return Boolean(this.puzzle.moves.length || this.#current.earlier);
  }

  get running() {
    return this.#timer !== null;
  }

  get speed() {
    return 2 ** byId("speed").valueAsNumber;
  }

  /** A level goes on from where it was left, unless it was won. */
  open(level) {
    const left = this.#games.get(level);
    this.#takeUp(left && !left.puzzle.solved ? left : this.#fresh(level, null));
  }

  /** Undo then brings the earlier game back. */
  restart() {
    const { puzzle } = this.#current;
    const earlier = puzzle.moves.length && !puzzle.solved ? this.#current : this.#current.earlier;
    this.#takeUp(this.#fresh(puzzle.disks, earlier));
  }

  #fresh(level, earlier) {
    return { puzzle: new Puzzle([tower(level), [], []], GOAL), helped: false, earlier };
  }

  #takeUp(game) {
    this.#interrupt();
    this.#games.set(game.puzzle.disks, (this.#current = game));
    this.board.setUp(game.puzzle);
    const count = game.puzzle.moves.length;
    if (count) {
      announce("", say("start.resumed", { count }));
    } else {
      this.board.showGoal();
      const goal = say("start.goal", { source: settings.pegs[0], target: settings.pegs[GOAL] });
      announce("", goal, say("start.rules"), say(game.earlier ? "start.undo" : "start.controls"));
    }
    showState(this);
  }

  /** The player taps a peg: to pick up its top disk, or to put down the one in hand. */
  choose(peg) {
    if (this.puzzle.solved) return;
    this.#stop();
    if (this.held === null) this.#pickUp(peg);
    else this.#putDown(peg);
    showState(this);
  }

  carry(x) {
    if (this.held !== null) this.board.carry(this.puzzle.top(this.held), x);
  }

  undo() {
    if (!this.puzzle.moves.length) return this.#takeUp(this.#current.earlier);
    this.#interrupt();
    const move = this.puzzle.undo();
    this.board.land(move.disk, move.target, MILLISECONDS.move);
    announce("", say("move.undone", about(move)));
    showState(this);
  }

  hint() {
    this.#help();
    const plan = this.puzzle.plan();
    this.board.showHint(plan.at(-1));
    announce("hint", say("hint.move", about(plan.at(-1))), ...reasons(plan));
    showState(this);
  }

  step() {
    this.#help();
    this.#play(this.puzzle.plan().at(-1), MILLISECONDS.move);
    showState(this);
  }

  run() {
    this.#help();
    this.#timer = setTimeout(() => this.#advance(), this.board.flightLeft);
    showState(this);
  }

  /** Only the next move is called off: the one in flight goes on. */
  pause() {
    this.#stop();
    announce("", say("run.paused", { count: this.puzzle.moves.length }));
    showState(this);
  }

  save() {
    const { disks, moves } = this.puzzle;
    const { letters, levels } = settings;
    const lines = moves.map(({ source, target }) => `${letters[source]} -> ${letters[target]}\n`);
    const text = `${levels[disks].fileHeader}\n${lines.join("")}`;
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
    Object.assign(element("a", ""), { href, download: `hanoi-${disks}.txt` }).click();
  }

  #pickUp(peg) {
    const disk = this.puzzle.top(peg);
    if (!disk) {
      announce("bad", say("refused.empty_source", { peg: settings.pegs[peg] }));
      return;
    }
    this.held = peg;
    this.board.lift(disk, peg);
    announce("", say("move.picked_up", { disk, peg: settings.pegs[peg] }));
  }

  #putDown(target) {
    const move = { disk: this.puzzle.top(this.held), source: this.held, target };
    const smaller = this.puzzle.obstacle(move);
    this.held = null;
    if (target === move.source) {
      this.board.land(move.disk, target, MILLISECONDS.lift);
      announce("", say("move.put_back", { disk: move.disk, peg: settings.pegs[target] }));
    } else if (smaller) {
      this.board.refuse(move);
      announce("bad", say("refused.larger_on_smaller", { disk: move.disk, smaller }));
    } else {
      this.#play(move, MILLISECONDS.drop);
    }
  }

  #advance() {
    const period = 1000 / this.speed;
    this.#timer = setTimeout(() => this.#advance(), period);
    this.#play(this.puzzle.plan().at(-1), 0.9 * period);
    showState(this);
  }

  #play(wanted, duration) {
    const move = this.puzzle.play(wanted);
    this.board.clearMarks();
    this.board.land(move.disk, move.target, duration);
    const played = say("move.played", { ...about(move), number: this.puzzle.moves.length });
    if (this.puzzle.solved) this.#finish(played);
    else if (!this.running || this.speed <= ANNOUNCED_SPEED) announce("", played);
    else if (byId("message").textContent !== say("run.fast")) announce("", say("run.fast"));
  }

  #finish(lastMove) {
    this.#stop();
    const { disks, moves } = this.puzzle;
    const { minimum } = settings.levels[disks];
    const remarks = [say(moves.length === minimum ? "end.optimal" : "end.longer", { minimum })];
    if (this.helped) remarks.push(say("end.helped"));
    else if (this.records.add(disks, moves.length)) remarks.push(say("end.record"));
    announce("good", say("end.solved", { count: moves.length }), ...remarks);
    byId("message").prepend(element("span", "spoken", `${lastMove} `));
  }

  #help() {
    this.#interrupt();
    this.#current.helped = true;
  }

  #interrupt() {
    this.#stop();
    this.board.clearMarks();
    if (this.held !== null) this.#putDown(this.held);
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#timer = null;
  }
}

/** Why the plan's last move is the best: its first goal, then the move that it makes way for. */
function reasons(plan) {
  const [largest] = plan;
  if (plan.length === 1) return [say("hint.free", about(largest))];
  const spare = settings.pegs[otherPeg(largest.source, largest.target)];
  const clear = say("hint.clear", { ...about(largest), spare, count: largest.disk - 1 });
  return plan.length === 2 ? [clear] : [clear, say("hint.deeper", about(plan.at(-2)))];
}

const game = new Game();

const actions = {
  undo: () => game.undo(),
  restart: () => game.restart(),
  hint: () => game.hint(),
  step: () => game.step(),
  run: () => (game.running ? game.pause() : game.run()),
  save: () => game.save(),
  next: () => {
    game.open(game.puzzle.disks + 1);
    pegButtons[0].focus();
  },
};
for (const [id, action] of Object.entries(actions)) {
  byId(id).addEventListener("click", () => {
    if (byId(id).getAttribute("aria-disabled") !== "true") action();
  });
}
for (const button of levelButtons) {
  button.addEventListener("click", () => game.open(Number(button.dataset.level)));
}
byId("speed").addEventListener("input", () => showSpeed(game.speed));
addEventListener("storage", ({ key }) => {
  if (key !== RECORDS_KEY) return;
  game.records.load();
  showState(game);
});

listenToPegs(game);
showSpeed(game.speed);
game.open(settings.firstLevel);

// One game of the puzzle. Pegs are 0, 1 and 2; disk 1 is the smallest.
"use strict";

const tower = (disks) => Array.from({ length: disks }, (_, row) => disks - row);
const otherPeg = (first, second) => 3 - first - second;

class Puzzle {
  /** Each stack runs from bottom to top. */
  constructor(stacks, goal) {
    this.stacks = stacks.map((stack) => [...stack]);
    this.disks = stacks.flat().length;
    this.goal = goal;
    this.moves = [];
  }

  get solved() {
    return this.stacks[this.goal].length === this.disks;
  }

  top(peg) {
    return this.stacks[peg].at(-1);
  }

  /** The smaller disk that is in a move's way, if there is one. */
  obstacle({ source, target }) {
    return this.top(target) < this.top(source) ? this.top(target) : null;
  }

  play({ source, target }) {
    const move = this.#carry(source, target);
    this.moves.push(move);
    return move;
  }

  /** Takes the last move back, and gives the move that does so. */
  undo() {
    const { source, target } = this.moves.pop();
    return this.#carry(target, source);
  }

  /**
   * The recursion's pending moves, largest disk first. Each needs all smaller disks on the third
   * peg, which is the same problem again. Nothing blocks the last one: it is the best move.
   */
  plan() {
    const pending = [];
    let target = this.goal;
    for (let disk = this.disks; disk > 0; disk--) {
      const source = this.stacks.findIndex((stack) => stack.includes(disk));
      if (source !== target) {
        pending.push({ disk, source, target });
        target = otherPeg(source, target);
      }
    }
    return pending;
  }

  /** A pending disk k moves once, and the tower of k − 1 follows it in 2^(k − 1) − 1 moves. */
  movesNeeded() {
    return this.plan().reduce((sum, { disk }) => sum + 2 ** (disk - 1), 0);
  }

  #carry(source, target) {
    const disk = this.stacks[source].pop();
    this.stacks[target].push(disk);
    return { disk, source, target };
  }
}

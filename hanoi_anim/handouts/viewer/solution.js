// The shortest solution, and a place in it: `made` moves have been played.
"use strict";

class Solution {
  constructor(stacks, goal) {
    this.puzzle = new Puzzle(stacks, goal);
    while (!this.puzzle.solved) this.puzzle.play(this.puzzle.plan().at(-1));
    this.moves = [...this.puzzle.moves];
    this.seek(0);
    /** The most disks that start as one tower. */
    this.stacked = 0;
    const smallest = stacks.find((stack) => stack.includes(1));
    while (smallest.includes(this.stacked + 1)) this.stacked++;
  }

  get made() {
    return this.puzzle.moves.length;
  }

  seek(made) {
    while (this.made > made) this.puzzle.undo();
    while (this.made < made) this.puzzle.play(this.moves[this.made]);
  }

  /**
   * The calls under way during the last move made, the outermost first. Each move of disk k is
   * step 2 of a call, whose steps 1 and 3 take up to 2^(k − 1) − 1 moves on either side of it.
   */
  calls() {
    return this.moves
      .flatMap((move, index) => {
        const [middle, reach] = [index + 1, 2 ** (move.disk - 1) - 1];
        const [first, last] = [Math.max(1, middle - reach), middle + reach];
        if (this.made < first || this.made > last) return [];
        const scattered = first === 1 && move.disk > this.stacked;
        return { ...move, first, last, scattered, step: 2 + Math.sign(this.made - middle) };
      })
      .sort((one, other) => other.disk - one.disk);
  }
}

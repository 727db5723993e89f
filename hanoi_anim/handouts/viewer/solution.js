// The shortest solution, and a place in it: `made` moves have been played.
// It comes as a tree: each step of a call is a move, another call by its name, or nothing.
"use strict";

class Solution {
  #calls;
  #root;

  constructor({ stacks, goal, calls, root }) {
    this.puzzle = new Puzzle(stacks, goal);
    this.#calls = calls;
    this.#root = root;
    this.moves = this.#movesOf(root);
  }

  get made() {
    return this.puzzle.moves.length;
  }

  seek(made) {
    while (this.made > made) this.puzzle.undo();
    while (this.made < made) this.puzzle.play(this.moves[this.made]);
  }

  /** The calls under way during the last move made, the outermost first, each with its step. */
  calls(name = this.#root, first = 1) {
    const call = this.#calls[name];
    if (!call || !this.made) return [];
    let start = first;
    for (const [step, { move, call: inner }] of call.steps.entries()) {
      const length = move ? 1 : (this.#calls[inner]?.length ?? 0);
      if (this.made < start + length) {
        const here = { ...call, first, last: first + call.length - 1, step };
        return move ? [here] : [here, ...this.calls(inner, start)];
      }
      start += length;
    }
  }

  #movesOf(name) {
    return (this.#calls[name]?.steps ?? []).flatMap(({ move, call }) => move ?? this.#movesOf(call));
  }
}

// The best game of each level, in the browser's storage. docs/game.md describes the format.
"use strict";

const RECORDS_KEY = "hanoi-anim.records";
const RECORDS_FORMAT = 1;

class Records {
  /** Fewest moves by level. It lasts until the page closes, whatever the storage does. */
  best = {};
  /** Why records are not kept: "blocked", "full", "damaged", "newer", or null if they are. */
  problem = null;

  constructor() {
    this.load();
    // Find a full storage now, not after a game of 1,023 moves.
    if (!this.problem && this.#write(`${RECORDS_KEY}.probe`)) {
      localStorage.removeItem(`${RECORDS_KEY}.probe`);
    }
  }

  load() {
    let text;
    try {
      text = localStorage.getItem(RECORDS_KEY);
    } catch {
      this.problem = "blocked";
      return;
    }
    const { best = {}, problem = null } = text === null ? {} : parseRecords(text);
    this.problem = problem;
    for (const [level, moves] of Object.entries(best)) this.#improve(level, moves);
  }

  /** Notes a finished game, and tells whether it is a record. */
  add(level, moves) {
    // Another tab, perhaps of a later version, may have written since this page opened.
    this.load();
    const improved = this.#improve(level, moves);
    if (this.problem !== "blocked" && this.problem !== "newer") this.#write(RECORDS_KEY);
    return improved;
  }

  #improve(level, moves) {
    const improved = moves < (this.best[level] ?? Infinity);
    if (improved) this.best[level] = moves;
    return improved;
  }

  #write(key) {
    try {
      localStorage.setItem(key, JSON.stringify({ format: RECORDS_FORMAT, best: this.best }));
      this.problem = null;
    } catch (error) {
      this.problem = error.name === "QuotaExceededError" ? "full" : "blocked";
    }
    return !this.problem;
  }
}

function parseRecords(text) {
  let stored;
  try {
    stored = JSON.parse(text);
  } catch {
    return { problem: "damaged" };
  }
  if (stored?.format > RECORDS_FORMAT) return { problem: "newer" };
  const possible = ([level, moves]) =>
    Number.isSafeInteger(moves) && moves >= settings.levels[level]?.minimum;
  const sound =
    stored?.format === RECORDS_FORMAT &&
    stored.best?.constructor === Object &&
    Object.entries(stored.best).every(possible);
  return sound ? { best: stored.best } : { problem: "damaged" };
}

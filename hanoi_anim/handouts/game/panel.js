// Everything written around the board: figures, buttons, the last moves and the message.
"use strict";

const LISTED_MOVES = 12;

const levelButtons = [...document.querySelectorAll("[data-level]")];

/** Shows a message, which screen readers speak. `tone` is "", "good", "bad" or "hint". */
function announce(tone, lead, ...details) {
  const text = element("span", "");
  text.append(element("b", "", lead), ["", ...details].join(" "));
  byId("message").className = tone;
  byId("message").replaceChildren(text);
}

function showState({ puzzle, records, held, helped, running, canUndo }) {
  const best = records.best[puzzle.disks];
  byId("made").textContent = formatNumber(puzzle.moves.length);
  byId("minimum").textContent = formatNumber(settings.levels[puzzle.disks].minimum);
  byId("needed").textContent = formatNumber(puzzle.movesNeeded());
  byId("best").textContent = best ? formatNumber(best) : "–";

  byId("standing").textContent = say(helped ? "standing.helped" : "standing.counts");
  byId("standing").classList.toggle("helped", helped);
  const warning = records.problem ? say(`storage.${records.problem}`) : "";
  // An alert is spoken again whenever it is rewritten.
  if (byId("storage").textContent !== warning) byId("storage").textContent = warning;

  // Unlike `disabled`, this leaves the keyboard's focus where it is.
  for (const id of ["hint", "step", "run"]) byId(id).setAttribute("aria-disabled", puzzle.solved);
  byId("undo").setAttribute("aria-disabled", !canUndo);
  byId("save").setAttribute("aria-disabled", !puzzle.moves.length);
  byId("run").classList.toggle("on", running);
  byId("next").hidden = !(puzzle.solved && puzzle.disks + 1 in settings.levels);

  namePegs(puzzle);
  for (const [peg, button] of pegButtons.entries()) button.setAttribute("aria-pressed", peg === held);
  showLevels(puzzle.disks, records.best);
  showMoves(puzzle.moves);
}

function showLevels(current, best) {
  for (const button of levelButtons) {
    const level = Number(button.dataset.level);
    button.setAttribute("aria-label", say(best[level] ? "level.done" : "level.open", { level }));
    button.setAttribute("aria-current", level === current);
    button.classList.toggle("done", level in best);
    byId(`row-${level}`).classList.toggle("current", level === current);
  }
}

function showMoves(moves) {
  const listed = moves.slice(-LISTED_MOVES);
  const items = listed.map((move, index) => {
    const item = element("li", "");
    const number = formatNumber(moves.length - listed.length + index + 1);
    item.append(element("small", "", number), " ", arrow(move, settings.shortPegs));
    return item;
  });
  byId("moves").replaceChildren(...items);
}

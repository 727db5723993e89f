// Turns taps, keys and drags on the pegs into the game's actions.
"use strict";

const DRAG_PIXELS = 8;

const pegButtons = [...document.querySelectorAll(".peg")];

function listenToPegs(game) {
  const board = document.getElementById("board");
  let press = null;
  let dragged = false;

  /** Where the pointer is, in pegs from the left, and whether that is on the board or near it. */
  function locate({ clientX, clientY }) {
    const { left, top, width, height } = board.getBoundingClientRect();
    const [across, down] = [(clientX - left) / width, (clientY - top) / height];
    return {
      x: Math.min(Math.max(across * pegButtons.length - 0.5, 0), pegButtons.length - 1),
      near: Math.abs(across - 0.5) < 0.6 && Math.abs(down - 0.5) < 0.75,
    };
  }

  for (const [peg, button] of pegButtons.entries()) {
    button.addEventListener("click", (event) => {
      // A drag may end with a click of its own. A click from the keyboard has no detail.
      if (!(dragged && event.detail)) game.choose(peg);
      dragged = false;
    });

    button.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      press = { x: event.clientX, y: event.clientY, leftPeg: false };
      dragged = false;
      button.setPointerCapture(event.pointerId);
    });

    button.addEventListener("pointermove", (event) => {
      if (!press || !event.isPrimary) return;
      if (!dragged) {
        if (Math.hypot(event.clientX - press.x, event.clientY - press.y) < DRAG_PIXELS) return;
        dragged = true;
        // With another peg's disk in hand, this is only an unsteady tap.
        if (game.held !== peg) game.choose(peg);
      }
      const { x } = locate(event);
      press.leftPeg ||= Math.round(x) !== peg;
      game.carry(x);
    });

    button.addEventListener("pointerup", (event) => {
      if (!press || !event.isPrimary) return;
      if (dragged && game.held === peg) {
        const { x, near } = locate(event);
        if (!near) game.choose(peg);
        else if (press.leftPeg) game.choose(Math.round(x));
        else game.carry(peg);
      }
      press = null;
    });

    button.addEventListener("pointercancel", (event) => {
      if (!event.isPrimary) return;
      if (dragged && game.held === peg) game.choose(peg);
      press = null;
    });
  }

  // Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  board.addEventListener("touchmove", (event) => {
    if (dragged && event.touches.length === 1 && event.cancelable) event.preventDefault();
  });

  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && game.held !== null) game.choose(game.held);
  });
}

"use strict";

const slides = JSON.parse(document.getElementById("data").textContent);
const find = (selector) => document.querySelector(selector);
const [video, still, narration] = ["video", "img", "#narration"].map(find);
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const AWAKE_MILLISECONDS = 1500;
let current = -1;

// Forward plays the clip. Back shows where it ends, so that nobody sits through it again.
function show(wanted, playing, again = false) {
  const index = Math.max(0, Math.min(wanted, slides.length - 1));
  if (index === current && !again) return;
  const slide = slides[(current = index)];
  const moving = playing && !calm.matches;
  // The last picture stays under the clip while it loads: no blank, and no answer given away.
  if (moving) still.src = slides[index - 1]?.still ?? "data:,";
  else still.src = slide.still;
  still.alt = slide.description;
  video.hidden = !moving;
  if (moving) {
    video.src = slide.clip;
    video.play().catch(() => index === current && rest());
  } else {
    video.pause();
  }
  find("h1").textContent = slide.title;
  find("output").textContent = `${index + 1} / ${slides.length}`;
  narration.replaceChildren(
    ...slide.notes.map((note) => Object.assign(document.createElement("p"), { textContent: note })),
  );
  history.replaceState(null, "", `#${index + 1}`);
}

// For a browser that cannot play the clip.
function rest() {
  still.src = slides[current].still;
  video.hidden = true;
}

const actions = {
  next: () => show(current + 1, true),
  previous: () => (current ? show(current - 1, false) : actions.replay()),
  replay: () => show(current, true, true),
  first: () => show(0, false),
  last: () => show(slides.length - 1, false),
  notes: () => (narration.hidden = !narration.hidden),
  fullscreen: () =>
    document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen(),
};
const keys = {
  ArrowRight: "next", ArrowDown: "next", PageDown: "next", " ": "next",
  ArrowLeft: "previous", ArrowUp: "previous", PageUp: "previous", Backspace: "previous",
  Home: "first", End: "last", r: "replay", n: "notes", f: "fullscreen",
};

addEventListener("keydown", (event) => {
  const { key, target } = event;
  const action = key === " " && event.shiftKey ? "previous" : (keys[key] ?? keys[key.toLowerCase()]);
  const pressesButton = key === " " && target.matches("button");
  if (!action || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  actions[action]();
});
for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", (event) => {
    // After a click, the space bar is to turn the page again.
    if (event.detail || button.id === "fullscreen") button.blur();
    actions[button.id]();
  });
}

// In full screen, the toolbar shows only for a moment after the pointer has moved.
let sleep;
addEventListener("pointermove", () => {
  document.body.classList.add("awake");
  clearTimeout(sleep);
  sleep = setTimeout(() => document.body.classList.remove("awake"), AWAKE_MILLISECONDS);
});
document.addEventListener("fullscreenchange", () => document.activeElement.blur());
find("main").addEventListener("click", (event) =>
  actions[event.clientX < innerWidth / 5 ? "previous" : "next"](),
);

const linked = () => show((parseInt(location.hash.slice(1), 10) || 1) - 1, true);
addEventListener("hashchange", linked);
linked();

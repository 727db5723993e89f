"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const video = document.querySelector("video");
const [stage, stopping, subtitles, question, resume, missing, loading, lines] = [
  "stage", "stop", "subtitles", "question", "resume", "missing", "loading", "lines",
].map((id) => document.getElementById(id));

// A seek lands just inside the frame, which rounding could otherwise leave behind.
const NUDGE = 0.005;

// There is no box if the words are in the picture already.
const track = subtitles && video.addTextTrack("subtitles", data.label, document.documentElement.lang);
if (track) {
  for (const [start, end, text] of data.cues) track.addCue(new VTTCue(start, end, text));
  track.mode = "showing";
  subtitles.addEventListener("change", () => (track.mode = subtitles.checked ? "showing" : "hidden"));
  video.textTracks.addEventListener("change", () => (subtitles.checked = track.mode === "showing"));
}

const ready = () =>
  video.readyState ||
  new Promise((done) => video.addEventListener("loadedmetadata", done, { once: true }));

/** A host that ignores Range requests allows no seeking, until the whole file is here. */
let download = null;
async function fetchWhole() {
  loading.hidden = false;
  const response = await fetch(video.src);
  video.src = URL.createObjectURL(await response.blob());
  await ready();
  loading.hidden = true;
}

async function playFrom(time) {
  stage.scrollIntoView({ block: "nearest" });
  await ready();
  const { seekable } = video;
  if (time && !(seekable.length && seekable.end(seekable.length - 1) >= time)) {
    await (download ??= fetchWhole().catch(() => (missing.hidden = false)));
  }
  video.currentTime = time + NUDGE;
  // A pause that comes before playback starts rejects this promise, and is no fault.
  video.play().catch(() => {});
}

for (const button of document.querySelectorAll("button[data-time]")) {
  button.addEventListener("click", () => playFrom(Number(button.dataset.time)));
}

function markCurrent(selector) {
  const buttons = [...document.querySelectorAll(selector)];
  const current = buttons.findLast((button) => Number(button.dataset.time) <= video.currentTime);
  const changed = current && !current.hasAttribute("aria-current");
  for (const button of buttons) button.removeAttribute("aria-current");
  current?.setAttribute("aria-current", "true");
  return changed ? current : null;
}

let lastTime = 0;
let pending = null;

function ask(reached) {
  pending = reached;
  question.hidden = !reached;
  // The player's controls would cover the picture's own question.
  video.controls = !reached;
  if (!reached) return;
  video.pause();
  // The player's own full screen shows nothing but the video.
  if (document.fullscreenElement === video) document.exitFullscreen();
  else if (video.webkitDisplayingFullscreen) video.webkitExitFullscreen();
  question.querySelector("p").textContent = reached.text;
  resume.textContent = reached.button;
  stage.scrollIntoView({ block: "nearest" });
  resume.focus({ preventScroll: true });
}

function stopAtQuestion() {
  const now = video.currentTime;
  const reached = data.questions.find(({ asked }) => lastTime < asked && asked <= now);
  lastTime = now;
  if (reached && stopping.checked && !video.seeking) ask(reached);
}

/** The transcript ends at the next question, so that it gives no answer away. */
function holdBackAnswers() {
  const next = stopping.checked && data.questions.find(({ answered }) => video.currentTime < answered);
  for (const line of lines.children) line.hidden = next && Number(line.dataset.time) >= next.answered;
}

video.addEventListener("timeupdate", () => {
  stopAtQuestion();
  holdBackAnswers();
  markCurrent(".chapter");
  const line = markCurrent(".beat");
  // On a touch screen, :hover stays on after a tap.
  const isBrowsed = matchMedia("(hover: hover)").matches && lines.matches(":hover");
  if (line && !isBrowsed) lines.scrollTop = line.offsetTop - lines.clientHeight / 3;
});
stopping.addEventListener("change", holdBackAnswers);
video.addEventListener("seeking", () => (lastTime = video.currentTime));
for (const event of ["play", "seeking"]) video.addEventListener(event, () => ask(null));
resume.addEventListener("click", () => playFrom(pending.answered));

const fullscreen = document.getElementById("fullscreen");
fullscreen.hidden = !document.fullscreenEnabled;
fullscreen.addEventListener("click", () => stage.requestFullscreen());

video.addEventListener("error", () => (missing.hidden = false));
missing.hidden = !video.error;

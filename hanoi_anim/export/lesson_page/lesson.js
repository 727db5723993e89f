"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const video = document.querySelector("video");
const [stopping, subtitles, resume, missing, lines] = [
  "stop", "subtitles", "resume", "missing", "lines",
].map((id) => document.getElementById(id));

// A seek lands just inside the frame, which rounding could otherwise leave behind.
const NUDGE = 0.005;

const track = video.addTextTrack("subtitles", data.subtitles.label, document.documentElement.lang);
for (const [start, end, text] of data.cues) track.addCue(new VTTCue(start, end, text));
const showSubtitles = () => (track.mode = subtitles.checked ? "showing" : "hidden");
subtitles.checked = data.subtitles.on;
subtitles.addEventListener("change", showSubtitles);
showSubtitles();

function playFrom(time) {
  video.currentTime = time + NUDGE;
  // A pause that comes before playback starts rejects this promise, and is no fault.
  video.play().catch(() => {});
}

for (const button of document.querySelectorAll("[data-time]")) {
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

function stopAtQuestion() {
  const now = video.currentTime;
  const reached = data.questions.find(({ asked }) => lastTime < asked && asked <= now);
  lastTime = now;
  if (!reached || !stopping.checked || video.seeking) return;
  video.pause();
  pending = reached;
  resume.hidden = false;
  resume.focus({ preventScroll: true });
}

video.addEventListener("timeupdate", () => {
  stopAtQuestion();
  markCurrent(".chapter");
  const line = markCurrent(".beat");
  if (line && !lines.matches(":hover")) lines.scrollTop = line.offsetTop - lines.clientHeight / 3;
});
video.addEventListener("seeking", () => (lastTime = video.currentTime));
for (const event of ["play", "seeking"]) video.addEventListener(event, () => (resume.hidden = true));
resume.addEventListener("click", () => playFrom(pending.answered));

video.addEventListener("error", () => (missing.hidden = false));
missing.hidden = !video.error;

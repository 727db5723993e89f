// The page's settings and sentences. `say` follows the same rules as Wording in Python.
"use strict";

const settings = JSON.parse(document.getElementById("data").textContent);

const plurals = new Intl.PluralRules(document.documentElement.lang);
const formatNumber = new Intl.NumberFormat(document.documentElement.lang, {
  numberingSystem: "latn",
}).format;

const byId = (id) => document.getElementById(id);

/** A key of the page's own section goes without the section's name. */
function say(key, values = {}) {
  const entry = settings.words[`${settings.section}.${key}`] ?? settings.words[key];
  const text =
    typeof entry === "string" ? entry : (entry[plurals.select(values.count)] ?? entry.other);
  return text.replace(/\{\{|\}\}|\{([a-z_]+)\}/g, (match, name) => {
    if (!name) return match[0];
    return typeof values[name] === "number" ? formatNumber(values[name]) : values[name];
  });
}

function arrow({ source, target }, names = settings.pegs) {
  return `${names[source]}\u00a0→\u00a0${names[target]}`;
}

/** The values that any sentence about a move can use. */
function about(move) {
  return {
    disk: move.disk,
    source: settings.pegs[move.source],
    target: settings.pegs[move.target],
  };
}

function showSpeed(movesPerSecond) {
  const text = say("game.speed.value", { count: movesPerSecond });
  byId("pace").textContent = text;
  byId("speed").setAttribute("aria-valuetext", text);
}

/** A new element. What it holds is text, never markup. */
function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

// A replay's script starts here. It shows one step at a time, and answers the keys and buttons.

import { describeMoves, drawCard, drawTable, holdPlaces } from "./replay-cards.js";
import { holdingsAt, make, part, replay } from "./replay-data.js";
import { fit, layOut } from "./replay-layout.js";

const GLIDE = 500; // In milliseconds.
const LAST = replay.steps.length - 1;
const position = /** @type {HTMLInputElement} */ (part("position"));
const speed = /** @type {HTMLSelectElement} */ (part("speed"));

let current = 0;
let cardSize = 0;
let playing = 0; // The timer, while the replay plays by itself.
/** The place whose cards are spread out, if any. @type {number | null} */
let spreadOut = null;

/** @param {number} file @param {number} line */
function markLine(file, line) {
  const source = part("source");
  const files = /** @type {HTMLElement[]} */ ([...source.children]);
  for (const [number, one] of files.entries()) one.hidden = number !== file;
  source.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const marked = files[file].querySelectorAll("li")[line - 1];
  if (!marked) return;
  marked.setAttribute("aria-current", "step");
  // The code scrolls only when the line is near an edge, so that a loop stays still.
  const [top, margin] = [marked.offsetTop - source.scrollTop, source.clientHeight / 7];
  if (top < margin || top + marked.offsetHeight > source.clientHeight - margin) {
    source.scrollTop = marked.offsetTop - source.clientHeight / 2.5;
  }
}

/** @param {number} pieces */
function showOutput(pieces) {
  const output = part("output");
  output.textContent = replay.output.slice(0, pieces).join("");
  if (current === LAST && replay.error) output.append(make("strong", "error", replay.error));
  output.scrollTop = output.scrollHeight;
}

/** @param {string | undefined} letters */
function showSpread(letters) {
  part("spread").hidden = letters === undefined;
  part("spread-cards").replaceChildren(...[...(letters ?? "")].map(drawCard));
  if (spreadOut === null) return;
  part("spread-name").textContent = `${replay.places[spreadOut].name}: ${letters?.length} cards`;
}

function draw() {
  const [file, line, table, labels, values, printed] = replay.steps[current];
  const holdings = holdingsAt(table);
  markLine(file, line);
  drawTable(holdings, labels, cardSize);
  showSpread(spreadOut === null ? undefined : holdings.get(spreadOut)?.letters);
  const shown = replay.setsOfValues[values].map((value) => make("code", "", replay.values[value]));
  part("values").replaceChildren(...shown.flatMap((value) => [value, " "]));
  showOutput(printed);
  position.value = String(current);
  part("step").textContent = current === LAST ? "The end" : `${current} of ${LAST}`;
  document.body.classList.toggle("started", current > 0);
  document.body.classList.toggle("failed", current === LAST && Boolean(replay.error));
}

/** @param {number} step @param {number} duration For the cards to glide, in milliseconds. */
function goTo(step, duration = GLIDE) {
  const [, , oldTable, , , oldPrinted] = replay.steps[current];
  const isStill = !duration || matchMedia("(prefers-reduced-motion: reduce)").matches;
  const glide = isStill ? () => {} : holdPlaces();
  for (const animation of document.getAnimations()) animation.finish();
  current = Math.max(0, Math.min(step, LAST));
  draw();
  glide(duration);

  const [, line, table, , , printed] = replay.steps[current];
  const moves = describeMoves(holdingsAt(oldTable), holdingsAt(table));
  const output = replay.output.slice(oldPrinted, printed).join("").slice(-300);
  const ending = current === LAST ? `The end. ${replay.error}` : "";
  part("said").textContent = `Line ${line}. ${moves} ${output} ${ending}`.trim();
}

const nextStop = () => replay.stops.find((stop) => stop > current) ?? LAST;
const lastStop = () => replay.stops.filter((stop) => stop < current).at(-1) ?? 0;

/** Returns the last step of the innermost call or loop that is running. */
function endOfSpan() {
  const running = replay.spans.filter(([first, last]) => first <= current && current < last);
  return running.at(-1)?.[1] ?? nextStop();
}

function pause() {
  clearTimeout(playing);
  playing = 0;
  part("play").textContent = "Play";
}

function play() {
  const wait = Number(speed.value);
  goTo(current === LAST ? 0 : nextStop(), Math.min(GLIDE, wait * 0.8));
  if (current === LAST) return pause();
  playing = setTimeout(play, wait);
  part("play").textContent = "Pause";
}

/** @param {number | null} place */
function spread(place) {
  spreadOut = place;
  draw();
  part(place === null ? "next-stop" : "gather").focus();
}

/** Makes an action that stops the playing, and goes to a step. @param {() => number} step */
const jump = (step) => () => {
  pause();
  goTo(step());
};

/** @type {Record<string, (() => void) | undefined>} */
const ACTIONS = {
  "next-stop": jump(nextStop),
  "last-stop": jump(lastStop),
  "next-line": jump(() => current + 1),
  "last-line": jump(() => current - 1),
  start: jump(() => 0),
  end: jump(() => LAST),
  skip: jump(endOfSpan),
  play: () => (playing ? pause() : play()),
  gather: () => spread(null),
};

/** @type {Record<string, string>} */
const KEYS = {
  pagedown: "next-stop",
  arrowright: "next-stop",
  pageup: "last-stop",
  arrowleft: "last-stop",
  arrowdown: "next-line",
  arrowup: "last-line",
  home: "start",
  end: "end",
  s: "skip",
  p: "play",
  escape: "gather",
};

document.addEventListener("keydown", (event) => {
  const action = ACTIONS[KEYS[event.key.toLowerCase()]];
  const isForTheMenu = event.target === speed && !event.key.startsWith("Page");
  if (!action || isForTheMenu || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  action();
});

document.addEventListener("click", ({ target }) => {
  const button = /** @type {HTMLElement} */ (target).closest("button");
  if (button?.dataset.place) spread(Number(button.dataset.place));
  else if (button) ACTIONS[button.id]?.();
});

position.addEventListener("input", () => {
  pause();
  goTo(Number(position.value), 0);
});

function resize() {
  cardSize = fit();
  draw();
}

addEventListener("resize", resize);
layOut();
resize();

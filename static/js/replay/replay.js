// A replay's script starts here. It shows one step at a time, and answers the keys and buttons.

import { blank, byId, dialog, isShortcut, prefersLessMotion, toggleFullScreen } from "../page.js";
import { describeMoves, drawCard, drawTable, holdPlaces, isFolded, readDrawings } from "./cards.js";
import { asSeen, isCovered, keyOf, setCover, turnOver } from "./cover.js";
import { holdingsAt, readReplay, replay, stopBefore } from "./data.js";
import { arrange, elements, fit, layOut } from "./layout.js";
import { printedBetween, readOutput, showProgram, stepOfClick } from "./program.js";
import { showVariables } from "./variables.js";

const GLIDE = 500; // In milliseconds.
const ADDRESS_PAUSE = 400; // Safari allows 100 changes in 30 seconds.
const position = /** @type {HTMLInputElement} */ (byId("position"));
const cover = dialog("blank");
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));

let current = 0;
let last = 0;
let earlier = 0; // What differs from this step has just changed.
/** @type {import("./layout.js").Sizes | undefined} */
let sizes;
let playing = 0; // The timer, while the replay plays by itself.
/** The place whose cards are spread out, if any. @type {number | null} */
let spreadOut = null;
/** Whether each holder whose name was clicked is folded. @type {Map<string, boolean>} */
const foldedByHand = new Map();
let addressTimer = 0;

function showSpread() {
  const holding = holdingsAt(replay.steps[current][2]).get(spreadOut ?? -1);
  byId("spread").hidden = !holding;
  if (spreadOut === null || !holding) return byId("spread-cards").replaceChildren();
  const seen = asSeen(spreadOut, holding.letters, current);
  byId("spread-cards").replaceChildren(...[...seen].map(drawCard));
  byId("spread-name").textContent = `${replay.places[spreadOut].name}: ${seen.length} cards`;
}

/** Returns where a press would have come from: the stop before a stop, or else the line before. */
const stepBefore = (/** @type {number} */ step) =>
  replay.stops.includes(step) ? stopBefore(step) : step - 1;

/** Returns which holders are folded just now. One that has just changed never is. */
function foldedNow() {
  const [before, now] = [stopBefore(current), current].map((step) =>
    holdingsAt(replay.steps[step][2]),
  );
  return (/** @type {number} */ place) => {
    const { foldedFrom } = replay.places[place];
    const hasChanged = before.get(place)?.letters !== now.get(place)?.letters;
    const isLeftBehind = foldedFrom !== null && current >= foldedFrom && !hasChanged;
    return foldedByHand.get(keyOf(place)) ?? isLeftBehind;
  };
}

function showCover() {
  const cameTo = replay.steps[current][6];
  byId("why-covered").hidden = !isCovered();
  byId("show-all").textContent = isCovered() ? "Show all" : "Cover";
  byId("variables").hidden = isCovered();
  byId("came-to").hidden = isCovered() || cameTo === null;
  byId("source").classList.toggle("has-a-test", !byId("came-to").hidden);
  byId("came-to").textContent = byId("came-to").hidden ? "" : cameTo ? "True" : "False";
}

/** Keeps the step in the address. Browsers allow only so many changes, so a held key makes few. */
function writeAddress() {
  const permalink = document.querySelector("[data-permalink]")?.getAttribute("data-permalink");
  const address = permalink ?? location.href.split("#")[0];
  try {
    history.replaceState(null, "", current ? `${address}#step=${current}` : address);
  } catch {} // A sandboxed frame may not change its address.
}

function writeAddressSoon() {
  if (addressTimer) return;
  writeAddress();
  const written = current;
  addressTimer = setTimeout(() => {
    addressTimer = 0;
    if (current !== written) writeAddressSoon();
  }, ADDRESS_PAUSE);
}

function stepInAddress() {
  if (location.hash === "#step=end") return last;
  return Math.min(Number(location.hash.match(/^#step=(\d+)$/)?.[1] ?? 0), last);
}

const nameOfTheEnd = () => (replay.asks ? "Your turn" : "The end");

function draw() {
  showCover();
  if (arrange(current, foldedNow()) || !sizes) sizes = fit();
  if (isCovered()) byId("variables").replaceChildren();
  else showVariables(current, earlier);
  showProgram(current);
  drawTable(current, sizes);
  showSpread();
  position.value = String(current);
  byId("step").textContent = current === last ? nameOfTheEnd() : `${current} of ${last}`;
  document.body.classList.toggle("started", current > 0);
  const typed = document.getElementById("typed");
  typed?.setAttribute(
    "placeholder",
    current === last ? "Type, and press Enter" : "Press Page Down",
  );
  if (current === last) typed?.focus();
  else typed?.blur();
  document.body.classList.toggle("failed", current === last && Boolean(replay.error));
}

/** @param {number} step @param {number} duration For the cards to glide, in milliseconds. */
function goTo(step, duration = GLIDE) {
  const oldStep = current;
  const glide = !duration || prefersLessMotion() ? () => {} : holdPlaces();
  for (const animation of document.getAnimations()) animation.finish();
  current = Math.max(0, Math.min(step, last));
  earlier = oldStep < current ? oldStep : stepBefore(current);
  draw();
  glide(duration);
  writeAddressSoon();

  const [, line] = replay.steps[current];
  const moves = describeMoves(oldStep, current);
  const output = printedBetween(oldStep, current).slice(-300);
  const ending = current === last ? `${nameOfTheEnd()}. ${replay.error}` : "";
  byId("said").textContent = `Line ${line}. ${moves} ${output} ${ending}`.trim();
}

const nextStop = () => replay.stops.find((stop) => stop > current) ?? last;
const lastStop = () => stopBefore(current);

/** Returns the last step of the innermost call or loop that is running. */
function endOfSpan() {
  const running = replay.spans.filter(([first, last]) => first <= current && current < last);
  return running.at(-1)?.[1] ?? nextStop();
}

function pause() {
  clearTimeout(playing);
  playing = 0;
  byId("play").textContent = "Play";
}

function play() {
  const wait = Number(speed.value);
  goTo(current === last ? 0 : nextStop(), Math.min(GLIDE, wait * 0.8));
  if (current === last) return pause();
  playing = setTimeout(play, wait);
  byId("play").textContent = "Pause";
}

/** @param {number | null} place */
function spread(place) {
  spreadOut = place;
  draw();
  byId(place === null ? "next-stop" : "gather").focus();
}

/** @param {number} place */
function toggleFold(place) {
  foldedByHand.set(keyOf(place), !isFolded(place));
  draw();
  elements.get(place)?.querySelector("button")?.focus();
}

/** @param {number} place */
function turn(place) {
  turnOver(place);
  draw();
}

/** Brings back the variables that gave way, or lets them give way again. */
function showAllVariables() {
  byId("variables").classList.toggle("whole");
  draw();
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
  end: jump(() => last),
  skip: jump(endOfSpan),
  play: () => (playing ? pause() : play()),
  gather: () => spread(null),
  blank: () => {
    pause();
    blank();
  },
  "full-screen": toggleFullScreen,
  "show-all": () => {
    setCover(!isCovered());
    resize();
  },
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
  o: "show-all",
  p: "play",
  escape: "gather",
  b: "blank",
  ".": "blank",
  f: "full-screen",
};

document.addEventListener("keydown", (event) => {
  const action = ACTIONS[KEYS[event.key.toLowerCase()]];
  const isForTheMenu = event.target === speed && !event.key.startsWith("Page");
  // Keys that are typed are never the clicker's, but those that a field cannot use still work at a prompt.
  const field = /** @type {Element} */ (event.target).closest("#editor, #prompt");
  const isTyped = field && (field.id === "editor" || !/(Up|Down)$/.test(event.key));
  const row = /** @type {Element} */ (event.target).closest("[data-turn]");
  if (isTyped || isForTheMenu || isShortcut(event)) return;
  if (cover.open && (action || event.key.length === 1 || event.key === "Enter")) {
    // A clicker has no Escape, so any of its keys brings the cards back, and does no more.
    event.preventDefault();
    if (!event.repeat) cover.close();
  } else if (row instanceof HTMLElement && ["Enter", " "].includes(event.key)) {
    event.preventDefault();
    row.click();
  } else if (action) {
    event.preventDefault();
    action();
  }
});

document.addEventListener("click", ({ target }) => {
  const clicked = /** @type {HTMLElement} */ (target);
  const button = clicked.closest("button");
  const turned = clicked.closest("[data-turn]")?.getAttribute("data-turn");
  // Whoever drags over the code wants to copy it.
  const step = getSelection()?.isCollapsed ? stepOfClick(clicked, current) : undefined;
  if (cover.open) cover.close();
  else if (step !== undefined) jump(() => step)();
  else if (turned) turn(Number(turned));
  else if (clicked.closest("#variables")) showAllVariables();
  else if (button?.dataset.place) spread(Number(button.dataset.place));
  else if (button?.dataset.fold) toggleFold(Number(button.dataset.fold));
  else if (button) ACTIONS[button.id]?.();
});

position.addEventListener("input", () => {
  pause();
  goTo(Number(position.value), 0);
});

function resize() {
  sizes = undefined;
  draw();
}

addEventListener("resize", resize);
addEventListener("hashchange", jump(stepInAddress));

/** Shows the recording that the page holds now, at the step that the address names. */
export function start() {
  pause();
  readReplay();
  readDrawings();
  readOutput();
  layOut();
  spreadOut = null;
  last = replay.steps.length - 1;
  position.max = String(last);
  current = stepInAddress();
  earlier = stepBefore(current);
  resize();
  writeAddress();
}

start();

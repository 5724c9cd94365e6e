// What each key does, a presenter's clicker included.

import { memory } from "./memory.js";
import { byId, href, scrolls, tell } from "./page.js";
import { makeMove, previousDeal, undo } from "./place.js";
import { inTurn } from "./turns.js";

function forward() {
  const move = byId("table").dataset.next;
  return move ? makeMove(move) : tell("There is nothing more to show or draw.", 3);
}

const backward = () => (href("undo") ? undo() : previousDeal());
const blank = () => /** @type {HTMLDialogElement} */ (byId("blank")).showModal();
const click = (/** @type {string} */ id) => () => document.getElementById(id)?.click();

/** @typedef {Record<string, (() => unknown) | undefined>} Actions */
/** @type {Actions} */
const STEP_KEYS = { ArrowRight: forward, ArrowLeft: backward };
/** @type {Actions} */
const PAGE_KEYS = { PageDown: forward, ArrowDown: forward, PageUp: backward, ArrowUp: backward };
/** @type {Actions} */
const LETTER_KEYS = {
  n: click("new-deal"),
  f: click("full-screen"),
  b: blank,
  ".": blank,
  o: click("guess"),
  "?": click("show-keys"),
};

/** @param {KeyboardEvent | MouseEvent} event */
export const isShortcut = (event) => event.ctrlKey || event.altKey || event.metaKey;

/**
 * What a key does just now. Nothing means that it is the browser's.
 * @param {string} key
 * @param {Element} target
 */
function actionFor(key, target) {
  const inListing = target.id === "listing" && key.startsWith("Arrow");
  const step = STEP_KEYS[key] ?? (scrolls() || inListing ? undefined : PAGE_KEYS[key]);
  const letter = memory.letterKeys ? LETTER_KEYS[key.toLowerCase()] : undefined;
  // A clicker has no Escape, so its keys close what covers the table, and do no more.
  const cover = document.querySelector("dialog[open]");
  if (cover instanceof HTMLDialogElement) {
    const typed = key.length === 1 || key === "Enter";
    return step || letter || (cover.id === "blank" && typed) ? () => cover.close() : undefined;
  }
  return step ? () => inTurn(step) : letter;
}

document.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (isShortcut(event) || target.matches("input:not([type=checkbox]), textarea, select")) return;
  const action = actionFor(event.key, target);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat) action();
});

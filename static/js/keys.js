// What each key does, a presenter's clicker included.

import { ACTIONS, follow, makeMove, stopMoving, toggleAnswers, undo } from "./actions.js";
import { recall } from "./memory.js";
import { byId, dialog, href, input, scrolls, tell } from "./page.js";
import { newDeal, turnTo } from "./place.js";
import { inTurn } from "./server.js";

const PAUSE = 900; // In milliseconds. Presses closer than this belong together.

/**
 * The latest run of presses of Page Up: when it last had one, and whether it began by undoing.
 * @type {{ time: number, undoes?: boolean }}
 */
let back = { time: 0 };

function forward() {
  inTurn(() => {
    const { next, done } = byId("table").dataset;
    if (document.getElementById("add-1")) return follow("add-1");
    if (next === undefined) return newDeal(); // Groups have no moves.
    if (href("redo")) return follow("redo");
    if (next) return makeMove(next);
    return input("reveal")?.checked === false ? toggleAnswers() : tell(done ?? "", 3);
  });
}

/** One run of presses either undoes moves or goes back through deals, never both. */
function backward() {
  if (Date.now() - back.time > PAUSE) back = { time: 0 };
  const run = back;
  run.time = Date.now();
  inTurn(() => {
    const undoes = Boolean(href("undo")) && !byId("table").matches(".reloaded");
    run.undoes ??= undoes;
    if (undoes === run.undoes) return undoes ? undo() : turnTo(-1);
    if (undoes) tell("This is an earlier deal. Pause, and press again to undo its last move.", 3);
    else tell("This is the start of the deal. Pause, and press again for the one before.", 3);
  });
}

const isMoving = () => Boolean(document.getElementById("prompt"));
const blank = () => dialog("blank").showModal();

/** @type {Record<string, (() => unknown) | undefined>} */
const LETTERS = {
  n: ACTIONS["new-deal"],
  f: ACTIONS["full-screen"],
  b: blank,
  ".": blank,
  m: () => (isMoving() ? stopMoving() : href("move-cards") && ACTIONS["move-cards"]()),
  o: toggleAnswers,
  "?": ACTIONS["show-keys"],
};

/** @param {KeyboardEvent} event */
function stepFor({ key, shiftKey, target }) {
  if (key === "ArrowRight") return shiftKey ? ACTIONS.next : forward;
  if (key === "ArrowLeft") return shiftKey ? ACTIONS.previous : backward;
  // Up and Down scroll whatever can. So do the page keys, on a table that no screen could hold.
  // But a panel that crowds a class out must not change what a clicker does.
  const browserScrolls = key.startsWith("Arrow")
    ? scrolls() || target === byId("listing")
    : scrolls() && byId("table").matches(".scrolls:not(.with-panel)");
  if (browserScrolls && !document.querySelector("dialog[open]")) return undefined;
  if (key === "PageDown" || key === "ArrowDown") return forward;
  if (key === "PageUp" || key === "ArrowUp") return backward;
}

/** What a key does just now. Nothing means that it is the browser's. @param {KeyboardEvent} event */
function actionFor(event) {
  const { key } = event;
  const action = stepFor(event) ?? (recall().letterKeys ? LETTERS[key.toLowerCase()] : undefined);
  // A clicker has no Escape, so its keys close what covers the table, and do no more.
  const cover = document.querySelector("#blank[open]") ?? document.querySelector("dialog[open]");
  if (cover instanceof HTMLDialogElement) {
    const typed = key.length === 1 || key === "Enter";
    if (action === blank && cover.id !== "blank") return blank;
    return action || (cover.id === "blank" && typed) ? () => cover.close() : undefined;
  }
  const opener = document.querySelector(".rail [open] > summary");
  if (key === "Escape" && opener instanceof HTMLElement) return () => opener.focus();
  return key === "Escape" && isMoving() ? stopMoving : action;
}

/** @param {KeyboardEvent | MouseEvent} event */
export const isShortcut = (event) => event.ctrlKey || event.altKey || event.metaKey;

/** Whether focus is only where the mouse left it. Enter and Space must not press that again. */
let focusIsStale = false;
document.addEventListener("pointerdown", () => {
  focusIsStale = true;
  back.time = 0;
});

document.addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (["Tab", "m"].includes(event.key) || target.closest("#ask :is(input, select)"))
    focusIsStale = false;
  if (isShortcut(event) || target.matches("input:not([type=checkbox]), textarea, select")) return;
  const isPress = ["Enter", " "].includes(event.key) && target.matches("a, button, summary, input");
  const isStale = focusIsStale && !target.closest("dialog");
  if (isStale && target.matches("a, button, summary, input")) target.blur();
  if (isPress && (isStale || event.repeat)) event.preventDefault();

  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  if (event.repeat) return;
  if (action !== backward) back = { time: 0 };
  document.querySelector(".rail [open]")?.removeAttribute("open");
  action();
});

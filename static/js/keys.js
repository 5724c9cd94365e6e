// What each key does at a table, and at groups and trials.

import { ACTIONS, stopMoving, toggleAnswers } from "./actions.js";
import { backward, forward } from "./clicker.js";
import { commandOf } from "./key-commands.js";
import { blank, byId, href, isShortcut, scrolls } from "./page.js";
import { inTurn } from "./server.js";

const isMoving = () => Boolean(document.getElementById("prompt"));

/** @type {Record<string, (() => unknown) | undefined>} */
const COMMANDS = {
  forward,
  backward,
  newDeal: ACTIONS["new-deal"],
  moveCards: () => (isMoving() ? stopMoving() : href("move-cards") && ACTIONS["move-cards"]()),
  answers: () => inTurn(toggleAnswers),
  fullScreen: ACTIONS["full-screen"],
  blank,
  listKeys: ACTIONS["show-keys"],
};

/** Returns what a key does on a table with nothing open over it. @param {KeyboardEvent} event */
function usualActionFor({ key, shiftKey, target }) {
  if (shiftKey && key === "ArrowRight") return ACTIONS.next;
  if (shiftKey && key === "ArrowLeft") return ACTIONS.previous;
  const isCovered = Boolean(document.querySelector("dialog[open]"));
  // Up and Down scroll whatever can. Where nothing can, they step as the page keys do.
  if (key === "ArrowDown" || key === "ArrowUp") {
    if (!isCovered && (scrolls() || target === byId("listing"))) return undefined;
    return key === "ArrowDown" ? forward : backward;
  }
  // The page keys scroll a table that no screen could hold. But a panel that crowds a class out
  // must not change what a clicker does.
  const isTooLarge = byId("table").matches(".scrolls:not(.with-panel)") && scrolls();
  if (key.startsWith("Page") && isTooLarge && !isCovered) return undefined;
  return COMMANDS[commandOf(key)];
}

/** @param {HTMLElement} opener */
function cancelRoll(opener) {
  /** @type {HTMLFormElement} */ (byId("roll-form")).reset();
  opener.focus();
}

/** What a key does just now. Nothing means that it is the browser's. @param {KeyboardEvent} event */
function actionFor(event) {
  const { key } = event;
  const action = usualActionFor(event);
  // A clicker has no Escape, so its keys close what covers the table, and do no more.
  const cover = document.querySelector("#blank[open]") ?? document.querySelector("dialog[open]");
  if (cover instanceof HTMLDialogElement) {
    const typed = key.length === 1 || key === "Enter";
    if (action === blank && cover.id !== "blank") return blank;
    return action || (cover.id === "blank" && typed) ? () => cover.close() : undefined;
  }
  // While the class is being ticked, no key deals. A clicker's key closes the panel.
  const roll = document.querySelector("#roll[open] > summary");
  if (roll instanceof HTMLElement && key === "Escape") return () => cancelRoll(roll);
  if (roll instanceof HTMLElement) return key.startsWith("Page") ? () => roll.focus() : undefined;
  const opener = document.querySelector(".rail [open] > summary");
  if (key === "Escape" && opener instanceof HTMLElement) return () => opener.focus();
  return key === "Escape" && isMoving() ? stopMoving : action;
}

/** Whether focus is only where the mouse left it. Enter and Space must not press that again. */
let focusIsStale = false;
document.addEventListener("pointerdown", () => {
  focusIsStale = true;
});

document.addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (["Tab", "m"].includes(event.key) || target.closest("#ask :is(input, select)"))
    focusIsStale = false;
  const isTyping = target.matches("input:not([type=checkbox]), textarea, select");
  if (isShortcut(event) || (isTyping && !(event.key === "Escape" && target.closest("#roll"))))
    return;
  const isPress = ["Enter", " "].includes(event.key) && target.matches("a, button, summary, input");
  const isStale = focusIsStale && !target.closest("dialog");
  if (isStale && target.matches("a, button, summary, input")) target.blur();
  if (isPress && (isStale || event.repeat)) event.preventDefault();

  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  if (event.repeat) return;
  document.querySelector(".rail [open]")?.removeAttribute("open");
  action();
});

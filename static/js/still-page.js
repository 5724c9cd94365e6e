// The clicker on the deck and in the card lab, which have a lesson's steps but no moves.

import { commandOf } from "./key-commands.js";
import {
  blank,
  byId,
  dialog,
  fieldsOf,
  href,
  input,
  isShortcut,
  lesson,
  scrolls,
  tell,
  textOnShow,
  toggleFullScreen,
} from "./page.js";
import { fetchPart, inTurn } from "./server.js";

/** A page load would end full screen. @param {string} link */
async function show(link) {
  const wall = await fetchPart(link, "wall");
  byId("wall").replaceWith(wall);
  history.replaceState(null, "", link);
  announceTheLesson();
}

function announceTheLesson() {
  const parts = ["#lesson-answer", "#lesson-question", ".result"];
  const texts = parts.map((part) => textOnShow(document.querySelector(part)));
  byId("said").textContent = texts.find(Boolean) ?? "";
}

/** Runs a call in the card lab. Focus stays on the control that ran it. @param {string} link */
async function runInTheLab(link) {
  const controls = () => [...byId("wall").querySelectorAll("a, button, input")];
  const focused = controls().indexOf(/** @type {Element} */ (document.activeElement));
  await show(link);
  /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus();
}

/** Outside a lesson, the only step is to reveal the answer. @param {"back" | "forward"} way */
function step(way) {
  const link = lesson()?.[way];
  if (link) return show(link);
  if (lesson()) return tell(`This is the ${way === "back" ? "start" : "end"} of the lesson.`, 3);
  if (input("reveal")?.checked === (way === "back")) input("reveal")?.click();
}

function toggleAnswer() {
  if (input("reveal")) input("reveal")?.click();
  else if (href("hide-answers")) return show(href("hide-answers"));
}

/** @type {Record<string, (() => unknown) | undefined>} */
const COMMANDS = {
  forward: () => step("forward"),
  backward: () => step("back"),
  answers: toggleAnswer,
  fullScreen: toggleFullScreen,
  blank,
};

document.addEventListener("keydown", (event) => {
  const action = COMMANDS[commandOf(event.key)];
  const isPageKey = event.key.startsWith("Page");
  const isTyping = /** @type {HTMLElement} */ (event.target).matches("input:not([type=checkbox])");
  if (!action || isShortcut(event)) return;
  if (isPageKey ? scrolls() && !lesson() : isTyping) return;
  event.preventDefault();
  if (dialog("blank").open) dialog("blank").close();
  else if (!event.repeat) inTurn(action);
});
byId("blank").addEventListener("click", () => dialog("blank").close());
document.addEventListener(
  "change",
  ({ target }) => target === input("reveal") && announceTheLesson(),
);

document.addEventListener("click", (event) => {
  const example = /** @type {Element} */ (event.target).closest(".lab .examples a");
  if (!(example instanceof HTMLAnchorElement) || isShortcut(event) || event.shiftKey) return;
  event.preventDefault();
  inTurn(() => runInTheLab(example.href));
});

document.addEventListener("submit", (event) => {
  const { id, action } = /** @type {HTMLFormElement} */ (event.target);
  if (id !== "call-form") return;
  event.preventDefault();
  inTurn(() => runInTheLab(`${action}?${new URLSearchParams(fieldsOf(id))}`));
});

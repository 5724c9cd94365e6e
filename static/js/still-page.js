// The clicker on the deck and in the card lab, which have a lesson's steps but no moves.

import { recall } from "./memory.js";
import {
  blank,
  byId,
  dialog,
  href,
  input,
  isShortcut,
  lesson,
  scrolls,
  tell,
  toggleFullScreen,
} from "./page.js";
import { fetchPart, inTurn } from "./server.js";

/** A page load would end full screen. @param {string} link */
async function show(link) {
  const wall = await fetchPart(link, "wall");
  byId("wall").replaceWith(wall);
  history.replaceState(null, "", link);
  byId("said").textContent = wall.querySelector(".words")?.lastElementChild?.textContent ?? "";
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
const KEYS = {
  pagedown: () => step("forward"),
  arrowright: () => step("forward"),
  pageup: () => step("back"),
  arrowleft: () => step("back"),
  o: toggleAnswer,
  f: toggleFullScreen,
  b: blank,
  ".": blank,
};

document.addEventListener("keydown", (event) => {
  const action = KEYS[event.key.toLowerCase()];
  const isPageKey = event.key.startsWith("Page");
  const isTyping = /** @type {HTMLElement} */ (event.target).matches("input:not([type=checkbox])");
  if (!action || isShortcut(event)) return;
  if (isPageKey ? scrolls() && !lesson() : isTyping) return;
  if (event.key.length === 1 && !recall().letterKeys) return;
  event.preventDefault();
  if (dialog("blank").open) dialog("blank").close();
  else if (!event.repeat) inTurn(action);
});
byId("blank").addEventListener("click", () => dialog("blank").close());

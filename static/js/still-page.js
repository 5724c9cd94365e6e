// The clicker on the deck and in the card lab, which have a lesson's steps but no moves.

import { commandOf } from "./key-commands.js";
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

// Types to a program. The page stays, and takes the new run's parts, so that full screen lasts.

import { byId } from "../page.js";
import { isCovered, setCover } from "./cover.js";
import { start } from "./replay.js";

const PARTS = ["header", "#below-output", "#felt", "#cards", "#replay"];
const slider = /** @type {HTMLInputElement} */ (byId("position"));

let isSending = false;
let shownQuery = location.search;

/** An answer is never given to a question that the class has not seen. */
function showTheQuestion() {
  slider.value = slider.max;
  slider.dispatchEvent(new Event("input"));
}

/** Runs the program with one more line, and goes on to what that caused. @param {HTMLFormElement} form */
export async function sendAnswer(form) {
  if (slider.value !== slider.max) return showTheQuestion();
  const fields = /** @type {string[][]} */ ([...new FormData(form)]);
  await showRun(`${form.action}?${new URLSearchParams(fields)}#step=end`);
}

/** @param {string} address The same game, with other answers. */
async function showRun(address) {
  if (isSending) return;
  isSending = true;
  const response = await fetch(address).finally(() => {
    isSending = false;
  });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!page.getElementById("edit")) return location.assign(address); // It says why there is no run.

  // After a slip she takes the answer back and plays on, so an error must not show the cards.
  if (isCovered() && page.getElementById("error-ahead")) setCover(true);
  for (const part of PARTS) {
    document.querySelector(part)?.replaceWith(/** @type {Element} */ (page.querySelector(part)));
  }
  history.pushState(null, "", address);
  start();
  shownQuery = location.search;
  byId("said").textContent = byId("output").textContent.slice(-300);
}

document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLElement && target.id === "typed") showTheQuestion();
});

document.addEventListener("click", (event) => {
  const link = event.target;
  if (!(link instanceof HTMLAnchorElement) || link.id !== "undo-answer") return;
  event.preventDefault();
  showRun(link.href).catch(() => location.assign(link.href));
});

// Back takes an answer back.
addEventListener("popstate", () => location.search !== shownQuery && location.reload());

// The odds panel's builder. The server does the building; this sends the form without a page load.

import { ACTIONS, addressOf } from "../actions.js";
import { byId, href, input } from "../page.js";
import { change } from "../place.js";
import { inTurn } from "../server.js";

/** Shows the table at a link, and leaves focus where the teacher goes on. @param {string} link */
export async function askAt(link) {
  // The builder on show is spent, so it must not be kept as a draft would be.
  document.getElementById("builder")?.removeAttribute("data-event");
  await change(link, "");
  const next = ["#ask [autofocus]", ".readings a", "#change-question", "#ask-button"]
    .map((selector) => document.querySelector(selector))
    .find(Boolean);
  if (next instanceof HTMLElement) next.focus();
  if (next instanceof HTMLInputElement) next.selectionStart = next.value.length;
  if (!document.querySelector(".editing")) byId("said").textContent = answerInWords();
}

function answerInWords() {
  const parts = [...document.querySelectorAll("#panel-title, #chances")];
  // biome-ignore lint/performance/useDomNodeTextContent: textContent has the hidden answers too.
  return parts.map((part) => /** @type {HTMLElement} */ (part).innerText).join(" ");
}

/** @param {HTMLElement | null} button The one that was pressed, if any. */
export function ask(button) {
  if (!document.getElementById("ask")) return;
  if (button instanceof HTMLButtonElement && button.name) {
    return askAt(addressOf("ask", [button.name, button.value]));
  }
  // A second Enter on the same words takes the likeliest of what was offered for them.
  const offered = document.querySelector("#ask:not(.changed) .readings a");
  return askAt(offered instanceof HTMLAnchorElement ? offered.href : addressOf("ask"));
}

/** Offers only the choices that fit the rest of the question, and a field only where one is needed. */
function fitBuilder() {
  for (const menu of document.querySelectorAll("#builder .test")) {
    if (menu instanceof HTMLSelectElement) fitRow(menu, Number(input("draw")?.value));
  }
}

/** @param {HTMLSelectElement} menu @param {(option: HTMLOptionElement) => boolean} fits */
function offerOnly(menu, fits) {
  for (const option of menu.options)
    option.hidden = option.disabled = !fits(option) && !option.selected;
  for (const group of menu.querySelectorAll("optgroup"))
    group.hidden = !group.querySelector("option:enabled");
}

/** @param {HTMLSelectElement} menu @param {number} size How many cards are drawn. */
function fitRow(menu, size) {
  const count = /** @type {HTMLElement} */ (menu.nextElementSibling);
  const [number, verb] = /** @type {HTMLSelectElement[]} */ ([...count.children]);
  const field = /** @type {HTMLInputElement} */ (count.nextElementSibling);
  const isPoker = size === 5 && input("replacement")?.value === "no";
  /** @param {HTMLOptionElement} option */
  const groupOf = (option) => option.closest("optgroup")?.label;
  offerOnly(menu, (one) => (groupOf(one) === "Poker" ? isPoker : size > 1 || one.value === "card"));
  offerOnly(number, (one) => Number(one.value) <= size);

  const [isPattern, isSplit] = [
    groupOf(menu.selectedOptions[0]) !== "Kinds of card",
    / split$/.test(menu.value),
  ];
  count.hidden = isPattern || / are$/.test(menu.value);
  verb.textContent = menu.value === "card" || number.value === "1" ? "is" : "are";
  field.hidden = field.disabled = isPattern && !isSplit;
  field.placeholder = isSplit ? "such as 4-4-3-2" : "a kind of card";
  menu.classList.toggle("stands-alone", isPattern);
  document.getElementById("add-row")?.toggleAttribute("hidden", isPattern);
}

/** Trials are of the question that is on show, so one that is being built is asked first. */
async function goToTrials() {
  if (document.querySelector("#ask:is(.changed, .editing)")) await ask(null);
  if (!document.querySelector(".editing") && href("to-trials")) location.assign(href("to-trials"));
}
ACTIONS["to-trials"] = () => inTurn(goToTrials);

/** A builder that is closed again gives the answer its place back. @param {Event} event */
function noteToggle({ target }) {
  if (target instanceof HTMLDetailsElement && target.id === "builder") {
    byId("ask").classList.toggle("editing", target.open);
  }
}

document.addEventListener("toggle", noteToggle, true);
document.addEventListener("input", ({ target }) => {
  if (!(target instanceof Element) || !target.closest("#ask")) return;
  byId("ask").classList.add("changed");
  fitBuilder();
});
// How a row may join depends on the rows above it, so the server draws the lower ones again.
document.addEventListener("change", ({ target }) => {
  const upperJoints = [...document.querySelectorAll("#builder .joint")].slice(0, -1);
  if (!(target instanceof Element) || !upperJoints.includes(target)) return;
  inTurn(() => askAt(addressOf("ask", ["redraw", target.id])));
});
document.addEventListener("settled", fitBuilder);

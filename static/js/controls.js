// What each click does. Without this script the form and its links do the same, by page loads.

import { isShortcut } from "./keys.js";
import { memory, remember } from "./memory.js";
import { byId, href, input, tell } from "./page.js";
import { arrive, makeMove, newDeal, previousDeal, show, undo } from "./place.js";
import { inTurn } from "./turns.js";

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

async function copyListing() {
  getSelection()?.selectAllChildren(byId("python"));
  try {
    await navigator.clipboard.writeText(byId("python").textContent);
    getSelection()?.removeAllRanges();
    tell("Copied.", 2);
  } catch {
    // Browsers keep the clipboard from pages that come over plain HTTP from another machine.
    tell("The program is selected. Press Ctrl+C or ⌘C to copy it.", 5);
  }
}

/** @param {string} question */
function ask(question) {
  const address = new URL(href("permalink"));
  address.searchParams.set("event", question);
  return show(address.href, "The odds are for the new question.");
}

const dialog = (/** @type {string} */ id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @type {Record<string, (() => unknown) | undefined>} */
const CLICKS = {
  undo: () => inTurn(() => href("undo") && undo()),
  "new-deal": () => inTurn(newDeal),
  previous: () => inTurn(previousDeal),
  "python-panel": () => inTurn(() => show(href("python-panel"), "Panel changed.")),
  "odds-panel": () => inTurn(() => show(href("odds-panel"), "Panel changed.")),
  "full-screen": toggleFullScreen,
  "show-keys": () => dialog("keys").showModal(),
  copy: copyListing,
  blank: () => dialog("blank").close(),
};

document.addEventListener("click", (event) => {
  const action = CLICKS[/** @type {Element} */ (event.target).closest("[id]")?.id ?? ""];
  if (!action || isShortcut(event) || event.shiftKey) return;
  event.preventDefault();
  action();
});

document.addEventListener("submit", (event) => {
  if (event.target === byId("moves")) {
    event.preventDefault();
    // By its turn the card may have shifted in the hand, so look up the button's move then.
    const id = event.submitter?.id ?? "";
    inTurn(() => {
      const move = document.getElementById(id)?.getAttribute("value");
      return move && makeMove(move);
    });
  } else if (event.target === document.getElementById("ask")) {
    event.preventDefault();
    const question = input("event")?.value ?? "";
    // Out of the field, the clicker's keys work again.
    byId("ask-button").focus();
    inTurn(() => input("event") && ask(question));
  }
});

document.addEventListener("change", (event) => {
  const { id, checked } = /** @type {HTMLInputElement} */ (event.target);
  if (id === "guess") remember({ guessing: checked });
  if (id === "letter-keys") remember({ letterKeys: checked });
});

addEventListener("pageshow", (event) => event.persisted && arrive());
byId("letter-keys").toggleAttribute("checked", memory.letterKeys);
arrive();

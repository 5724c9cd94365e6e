// What each click and key does. Without this script the form and its links do the same, by page loads.

import {
  arrive, byId, inTurn, makeMove, memory, newDeal, previousDeal, remember, scrolls, show, tell, undo,
} from "./live.js";

function forward() {
  const move = byId("table").dataset.next;
  return move ? makeMove(move) : tell("There is nothing more to show or draw.", 3);
}

const backward = () => (byId("undo") ? undo() : previousDeal());

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

async function copyListing() {
  getSelection().selectAllChildren(byId("python"));
  try {
    await navigator.clipboard.writeText(byId("python").textContent);
    getSelection().removeAllRanges();
    tell("Copied.", 2);
  } catch {
    // Browsers keep the clipboard from pages that come over plain HTTP from another machine.
    tell("The program is selected. Press Ctrl+C or ⌘C to copy it.", 5);
  }
}

function ask(event) {
  const query = new URLSearchParams(new FormData(byId("ask")));
  query.set("event", event);
  return show(`${byId("ask").action}?${query}`, "The odds are for the new question.");
}

const CLICKS = {
  "undo": () => inTurn(() => byId("undo") && undo()),
  "new-deal": () => inTurn(newDeal),
  "previous": () => inTurn(previousDeal),
  "python-panel": () => inTurn(() => show(byId("python-panel").href, "Panel changed.")),
  "odds-panel": () => inTurn(() => show(byId("odds-panel").href, "Panel changed.")),
  "full-screen": toggleFullScreen,
  "show-keys": () => byId("keys").showModal(),
  "copy": copyListing,
  "blank": () => byId("blank").close(),
};

const STEP_KEYS = { ArrowRight: forward, ArrowLeft: backward };
const PAGE_KEYS = { PageDown: forward, ArrowDown: forward, PageUp: backward, ArrowUp: backward };
const LETTER_KEYS = {
  "n": CLICKS["new-deal"],
  "f": toggleFullScreen,
  "b": () => byId("blank").showModal(),
  ".": () => byId("blank").showModal(),
  "o": () => byId("guess")?.click(),
  "?": CLICKS["show-keys"],
};

const isShortcut = (event) => event.ctrlKey || event.altKey || event.metaKey;

/** What a key does just now. Nothing means that it is the browser's. */
function actionFor({ key, target }) {
  const inListing = target.id === "listing" && key.startsWith("Arrow");
  const step = STEP_KEYS[key] ?? (scrolls() || inListing ? undefined : PAGE_KEYS[key]);
  const letter = memory.letterKeys ? LETTER_KEYS[key.toLowerCase()] : undefined;
  // A clicker has no Escape, so its keys close what covers the table, and do no more.
  const cover = document.querySelector("dialog[open]");
  if (cover) {
    const closes = step || letter || (cover.id === "blank" && (key.length === 1 || key === "Enter"));
    return closes ? () => cover.close() : undefined;
  }
  return step ? () => inTurn(step) : letter;
}

document.addEventListener("keydown", (event) => {
  if (isShortcut(event) || event.target.matches("input:not([type=checkbox]), textarea, select")) return;
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat) action();
});

document.addEventListener("click", (event) => {
  const action = CLICKS[event.target.closest("[id]")?.id];
  if (!action || isShortcut(event) || event.shiftKey) return;
  event.preventDefault();
  action();
});

document.addEventListener("submit", (event) => {
  if (event.target.id === "moves") {
    event.preventDefault();
    // By its turn the card may have shifted in the hand, so look up the button's move then.
    const { id } = event.submitter;
    inTurn(() => byId(id) && makeMove(byId(id).value));
  } else if (event.target.id === "ask") {
    event.preventDefault();
    const question = byId("event").value;
    // Out of the field, the clicker's keys work again.
    byId("ask-button").focus();
    inTurn(() => byId("ask") && ask(question));
  }
});

document.addEventListener("change", ({ target }) => {
  if (target.id === "guess") remember({ guessing: target.checked });
  if (target.id === "letter-keys") remember({ letterKeys: target.checked });
});

addEventListener("pageshow", (event) => event.persisted && arrive());
byId("letter-keys").checked = memory.letterKeys;
arrive();

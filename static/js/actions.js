// What each control does, by its id. Without a script, forms and links do the same by page loads.

import { classNamed, replaceClass } from "./classlist/classes.js";
import {
  byId,
  copy,
  dialog,
  fieldsOf,
  href,
  input,
  permalink,
  tell,
  toggleFullScreen,
} from "./page.js";
import {
  announce,
  branch,
  bringBack,
  change,
  dealAt,
  mayBringBack,
  newDeal,
  prepare,
  stepTo,
  turnTo,
} from "./place.js";
import { fetchPart, inTurn } from "./server.js";

/** Says why a control cannot be used, if it cannot. @param {HTMLElement} control */
export function isRefused(control) {
  const isDisabled = control.getAttribute("aria-disabled") === "true";
  if (isDisabled) tell(control.title, 3);
  return isDisabled;
}

/** @param {string} id @param {string} [words] */
export const follow = (id, words) => isRefused(byId(id)) || change(href(id), words);

export const undo = () => follow("undo", `Undone: ${byId("table").dataset.said}`);

/** Where a form leads, with any more fields. @param {string} id @param {string[][]} more */
export function addressOf(id, ...more) {
  const { action } = /** @type {HTMLFormElement} */ (byId(id));
  return `${action}?${new URLSearchParams([...fieldsOf(id), ...more])}`;
}

/** The form holds the moves that have been made, and not those that wait. @param {string} move */
export const addressOfMove = (move) => addressOf("moves", ["move", move]);
/** @param {string} move */
export const makeMove = (move) => change(addressOfMove(move));

/** By its turn a card may have shifted or gone, so its move is looked up then. @param {string} id */
export function press(id) {
  const button = document.getElementById(id);
  if (!(button instanceof HTMLButtonElement) || isRefused(button)) return;
  if (button.form?.id === "picks") return change(addressOf("picks", ["pick", button.value]), "");
  return button.value ? makeMove(button.value) : follow("redo");
}

/** Puts down what was picked up or, with nothing in hand, stops moving cards. */
export const stopMoving = () =>
  inTurn(() => (href("done") ? follow("done", "Done.") : press("put-down")));

/** Focus goes to the cards, which is where the keyboard has its next step. */
async function startMoving() {
  await follow("move-cards", "");
  const card = /** @type {HTMLElement | null} */ (document.querySelector(".hand button"));
  card?.focus({ preventScroll: true });
}

/** The same seed goes on. A refusal shows in the form, and leaves the trials as they are. */
export async function changeExperiment(link = addressOf("experiment")) {
  try {
    await branch(link, "Changed.");
    byId("change").focus();
  } catch (error) {
    const refusal = /** @type {Error} */ (error).cause;
    if (!(refusal instanceof Element)) throw error;
    const form = byId("experiment");
    const blamed = refusal.ownerDocument.querySelector("[aria-invalid]")?.getAttribute("name");
    document.querySelector(".refusal")?.remove();
    refusal.setAttribute("role", "alert");
    form.before(refusal);
    for (const field of form.querySelectorAll("input")) {
      field.toggleAttribute("aria-invalid", false);
      if (field.name !== blamed) continue;
      field.setAttribute("aria-invalid", "true");
      field.focus();
    }
  }
}

/** With answers on show, the first press hides them. After that it reveals, and hides again. */
export async function toggleAnswers() {
  if (input("reveal")) return input("reveal")?.click();
  const areHidden = document.getElementById("lesson-answer")?.hidden;
  if ("hasAnswers" in byId("table").dataset || href("hide-answers")) {
    await change(`${permalink()}&answer=hidden`, "");
  }
  if (input("reveal")?.checked) input("reveal")?.click();
  else showAnswers(Boolean(areHidden));
}

/** A lesson's own answer obeys the switch too, though no table computes it. @param {boolean} areShown */
export function showAnswers(areShown) {
  document.getElementById("lesson-answer")?.toggleAttribute("hidden", !areShown);
  announce(areShown ? "The answers are revealed." : "The answers are hidden.");
}

/** @param {string} id */
async function share(id) {
  // A sandboxed frame has no origin, so it may open the share page but not fetch it.
  if (window.origin === "null") return location.assign(href(id));
  const sharing = dialog("sharing");
  const panel = await fetchPart(href(id), "share-panel");
  sharing.close();
  sharing.replaceChildren(panel);
  byId("copy-link").hidden = false;
  sharing.showModal();
  sharing.scrollTop = 0; // On a small screen, the focused button would push the code out of sight.
}

/** It asks before it replaces another class. @param {HTMLElement | null} button */
export function saveThisClass(button) {
  const name = input("class-name")?.value.trim() ?? "";
  const players = JSON.parse(byId("save-class").dataset.players ?? "");
  const old = classNamed(name);
  if (old && old.players.join("\n") !== players.join("\n") && button?.id !== "replace-class") {
    const offer = { id: "replace-class", label: "Replace it" };
    return tell(`“${old.name}” is saved already, with ${old.players.length} names.`, 0, offer);
  }
  dialog("saving").close();
  try {
    replaceClass(old?.name, { name: old?.name ?? name, players });
    tell(`“${old?.name ?? name}” is saved in this browser. It is on the front page.`, 5);
  } catch {
    tell("This browser cannot save the class. Bookmark this page instead.", 8);
  }
}

/** Makes groups of those who are ticked. If that is refused, the ticks stay as they are. */
export const takeRoll = () => dealAt(addressOf("roll-form"), "The groups are updated.");

/** Goes back to the start, with all the moves waiting for the clicker. */
async function startAgain() {
  await follow("start-again", "Back at the start.");
  prepare();
}

/** @param {string} id */
const lessonLink = (id) => () => inTurn(() => href(id) && stepTo(href(id)));

/** @type {Record<string, () => unknown>} */
export const ACTIONS = {
  undo: () => inTurn(undo),
  redo: () => inTurn(() => follow("redo")),
  "start-again": () => inTurn(startAgain),
  "lesson-step": lessonLink("lesson-step"),
  "next-question": lessonLink("next-question"),
  "previous-question": lessonLink("previous-question"),
  "move-cards": () => inTurn(startMoving),
  done: stopMoving,
  "new-deal": () => inTurn(newDeal),
  previous: () => inTurn(() => turnTo(-1)),
  "go-back": () => inTurn(() => (mayBringBack() ? bringBack() : turnTo(-1))),
  next: () => inTurn(() => turnTo(1)),
  "start-afresh": () => inTurn(() => branch(href("start-afresh"), "Back at the start.")),
  share: () => inTurn(() => share("share")),
  "share-shorter": () => inTurn(() => share("share-shorter")),
  "close-share": () => dialog("sharing").close(),
  "copy-link": () => copy("share-link"),
  copy: () => copy("python"),
  "save-class": () => {
    dialog("saving").showModal();
    tell("");
  },
  "cancel-saving": () => dialog("saving").close(),
  "full-screen": toggleFullScreen,
  "show-keys": () => dialog("keys").showModal(),
  blank: () => dialog("blank").close(),
};

// A presenter's clicker. It moves through the steps of what is on the wall, and never leaves it.

import { ACTIONS, addressOfMove, follow, makeMove, undo } from "./actions.js";
import { find } from "./memory.js";
import { byId, href, input, lesson, tell } from "./page.js";
import {
  bringBack,
  here,
  mayBringBack,
  movesMade,
  newDeal,
  stepBackTo,
  stepTo,
  turnTo,
} from "./place.js";
import { fetchAhead, inTurn } from "./server.js";
import { stateOf, withPanelOf } from "./steps.js";

const PAINTING = 80; // Fetching ahead waits so many milliseconds, so as not to slow the move on show.

/** What Page Up has taken back, the latest last: "redo" for a move, or a link for a lesson's step. */
let undone = /** @type {string[]} */ ([]);
let leftOffAt = ""; // Once anything else changes the table, Page Down makes none of those again.
let isInUse = false;

const isGroups = () => byId("table").matches(".grouped");
const whereWeAre = () => `${here.id} ${stateOf(here.link)}`;
const mayRedo = () => Boolean(href("redo")) && (undone.at(-1) === "redo" || Boolean(here.prepared));

/** Says why Page Down should make no move of its own, if it should not. */
function whyStop() {
  if (here.playsOn) return "";
  if (here.prepared === movesMade()) return "That was the last of the prepared moves.";
  return "unplanned" in byId("table").dataset ? "Every card of the row is face up." : "";
}

/** Hidden answers are a step of their own in the odds panel, and at the end of a deal or a round. */
function isTimeToReveal() {
  const { next, redo, hasOdds } = byId("table").dataset;
  if (hasOdds !== undefined && !undone.length) return true;
  return mayRedo() ? redo === "round" : next === "" || next === "round" || Boolean(whyStop());
}

/** Goes through the history. @param {() => unknown} action @param {string[]} stillUndone */
async function retrace(action, stillUndone) {
  await action();
  [undone, leftOffAt] = [stillUndone, whereWeAre()];
  markNextSeat();
}

/** Makes again what was last taken back, or else the next move of a prepared game. */
function makeAgain() {
  const last = undone.at(-1) ?? "redo";
  const action = () => (last === "redo" ? follow("redo") : stepTo(withPanelOf(last, here.link)));
  return retrace(action, undone.slice(0, -1));
}

function advance() {
  const { next, done = "" } = byId("table").dataset;
  const steps = lesson();
  if (undone.length && (steps?.forward || undone.at(-1) !== "redo")) return makeAgain();
  if (steps?.forward) return stepTo(steps.forward);
  if (document.getElementById("add-1")) return follow("add-1");
  if (isGroups() && steps) return tell("That was the last answer. N deals new groups.", 4);
  if (isGroups()) return find(here, 1) ? turnTo(1) : newDeal();
  if (input("reveal")?.checked === false && isTimeToReveal()) return input("reveal")?.click();
  if (mayRedo()) return makeAgain();
  if (!next) return tell(done, 3);
  return whyStop() ? tell(whyStop(), 10, { id: "play-on", label: "Play on" }) : makeMove(next);
}

/** Returns the table before the lesson's latest step, unless a move has been made since. */
function beforeTheStep() {
  const [step, steps] = [here.steps?.at(-1), lesson()];
  if (step) return movesMade() > step.made ? "" : withPanelOf(step.from, here.link);
  return steps && !("hasHerMoves" in steps) ? (steps.back ?? "") : "";
}

function goBack() {
  const [before, box] = [beforeTheStep(), input("reveal")];
  if (mayBringBack()) return bringBack();
  if (before) return retrace(() => stepBackTo(before), [...undone, here.link]);
  if (lesson() && !movesMade()) return tell("This is the start of the lesson.", 3);
  if (isGroups()) return turnTo(-1);
  if (box?.checked && !lesson()?.forward && isTimeToReveal()) return box.click();
  if (!href("undo")) return tell("This is the start. Shift+Left goes to the previous deal.", 3);
  return retrace(undo, [...undone, "redo"]);
}

/** @param {() => unknown} action */
function press(action) {
  isInUse = true;
  inTurn(action);
}
export const forward = () => press(advance);
export const backward = () => press(goBack);

ACTIONS["play-on"] = () => {
  here.playsOn = true;
  forward();
};

/** Gives a gold edge to the seat at which the next press plays. */
function markNextSeat() {
  const mark = mayRedo() ? "redoes" : "plays";
  for (const seat of document.querySelectorAll(".seat")) {
    const isNext = seat.hasAttribute(`data-${mark}`) && !lesson()?.forward;
    seat.classList.toggle("next", isNext);
    if (isNext) seat.setAttribute("aria-current", "true");
    else seat.removeAttribute("aria-current");
  }
}

/** Keeps the pages ready for the next press in each direction. */
function fetchNextPages() {
  const { next } = byId("table").dataset;
  const move = mayRedo() ? href("redo") : next && addressOfMove(next);
  const onward = lesson()?.forward || href("add-1") || move || "";
  fetchAhead([onward, beforeTheStep() || href("undo")].filter(Boolean));
}

document.addEventListener("settled", () => {
  if (leftOffAt !== whereWeAre()) undone = [];
  markNextSeat();
  if (isInUse) setTimeout(fetchNextPages, PAINTING);
});

// A presenter's clicker. It moves through the steps of what is on the wall, and never leaves it.

import { ACTIONS, addressOfMove, follow, makeMove, undo } from "./actions.js";
import { find } from "./memory.js";
import { byId, href, input, lesson, tell } from "./page.js";
import { bringBack, here, movesMade, newDeal, stepTo, turnTo } from "./place.js";
import { fetchAhead, inTurn } from "./server.js";

const PAINTING = 80; // Fetching ahead waits so many milliseconds, so as not to slow the move on show.

/** How many of the waiting moves Page Up undid, and the line and the move at which it left off. */
let undone = { count: 0, line: 0, at: 0 };
let isInUse = false;

const isGroups = () => byId("table").matches(".grouped");
const mayRedo = () => Boolean(href("redo")) && (undone.count > 0 || Boolean(here.prepared));

/** Says why Page Down should make no move of its own, if it should not. */
function whyStop() {
  if (here.playsOn) return "";
  if (here.prepared === movesMade()) return "That was the last of the prepared moves.";
  return "unplanned" in byId("table").dataset ? "Every card of the row is face up." : "";
}

/** Hidden answers are a step of their own at the end of a deal, or of a round. */
function isTimeToReveal() {
  const { next, redo } = byId("table").dataset;
  return mayRedo() ? redo === "round" : next === "" || next === "round" || Boolean(whyStop());
}

/** Undoes a move or makes it again, and counts that. @param {-1 | 1} step */
async function retrace(step) {
  const count = Math.max(undone.count - step, 0);
  await (step < 0 ? undo() : follow("redo"));
  undone = { count, line: here.id, at: movesMade() };
  markNextSeat();
}

function advance() {
  const { next, done = "" } = byId("table").dataset;
  const steps = lesson();
  if (steps?.forward) return stepTo(steps.forward);
  if (document.getElementById("add-1")) return follow("add-1");
  if (isGroups() && steps) return tell("That was the last answer. N deals new groups.", 4);
  if (isGroups()) return find(here, 1) ? turnTo(1) : newDeal();
  if (input("reveal")?.checked === false && isTimeToReveal()) return input("reveal")?.click();
  if (mayRedo()) return retrace(1);
  if (!next) return tell(done, 3);
  return whyStop() ? tell(whyStop(), 10, { id: "play-on", label: "Play on" }) : makeMove(next);
}

async function goBack() {
  const steps = lesson();
  const isInLesson = () => steps && !("atEnd" in steps && movesMade() > (here.lessonMoves ?? 0));
  if (here.lost) return bringBack();
  if (!isInLesson()) {
    if (isGroups()) return turnTo(-1);
    if (input("reveal")?.checked && isTimeToReveal()) return input("reveal")?.click();
    if (!href("undo")) return tell("This is the start. Shift+Left goes to the previous deal.", 3);
    await retrace(-1);
  }
  // The undoing of the first move after a lesson comes back to its last answer.
  const back = lesson()?.back;
  if (isInLesson()) return back ? stepTo(back) : tell("This is the start of the lesson.", 3);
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
  fetchAhead([onward, lesson()?.back || href("undo")].filter(Boolean));
}

document.addEventListener("settled", () => {
  if (undone.line !== here.id || undone.at !== movesMade()) undone.count = 0;
  markNextSeat();
  if (isInUse) setTimeout(fetchNextPages, PAINTING);
});

// A presenter's clicker. Its one rule is that Page Up and Page Down undo each other.

import { ACTIONS, addressOfMove, follow, makeMove, undo } from "./actions.js";
import { find } from "./memory.js";
import { byId, href, input, tell } from "./page.js";
import { here, movesMade, newDeal, turnTo } from "./place.js";
import { fetchAhead, inTurn } from "./server.js";

const PAUSE = 900; // In milliseconds. Presses closer than this belong together.
const PAINTING = 80; // Fetching ahead waits so long, so that it does not slow the move on show.

/** @typedef {{ line: number, link: string, isRevealed: boolean }} State */

/** @returns {State} */
const state = () => ({
  line: here.id,
  link: href("permalink"),
  isRevealed: Boolean(input("reveal")?.checked),
});
/** @param {State} one @param {State} [other] */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Where earlier presses came from: `behind` for Page Up to go back to, and `ahead` for Page Down. */
let trail = { behind: /** @type {State[]} */ ([]), ahead: /** @type {State[]} */ ([]) };
/** Where the latest press left things. Any other change ends the trail. @type {State | undefined} */
let leftAt;

/**
 * The latest run of presses of Page Up: when it last had one, and whether it began within a deal.
 * @type {{ time: number, staysInDeal?: boolean }}
 */
let run = { time: 0 };
export function endRun() {
  run = { time: 0 };
}

/** @param {-1 | 1} step @param {(target?: State) => unknown} action */
async function press(step, action) {
  const before = state();
  if (!isSame(before, leftAt)) trail = { behind: [], ahead: [] };
  const [onward, back] = step > 0 ? [trail.ahead, trail.behind] : [trail.behind, trail.ahead];
  await action(onward.at(-1));
  leftAt = state();
  if (isSame(before, leftAt)) return;
  onward.pop();
  back.push(before);
}

/** Goes one step along the trail. @param {-1 | 1} step @param {State} target */
async function returnTo(step, target) {
  if (target.line !== here.id) await changeDeal(step);
  else if (step < 0 && href("undo") && isAnotherStep(target)) await undo();
  else if (step > 0 && isAnotherStep(target)) await follow(href("add-1") ? "add-1" : "redo");
  if (state().isRevealed !== target.isRevealed) input("reveal")?.click();
}

/** Tells whether a state has more or fewer moves or trials than the one on show. @param {State} other */
function isAnotherStep(other) {
  const count = (/** @type {string} */ link) => {
    const query = new URL(link).searchParams;
    return query.get("trials") ?? query.get("at") ?? String(query.getAll("move").length);
  };
  const isTrials = Boolean(document.getElementById("add-1"));
  return isTrials
    ? other.link !== href("permalink")
    : count(other.link) !== count(href("permalink"));
}

/** @param {-1 | 1} step */
async function changeDeal(step) {
  const canGo = find(here, step);
  await turnTo(step);
  if (canGo && step < 0) tell("This is the previous deal. Page Down comes back.", 6);
}

/** Says why Page Down should make no move of its own, if it should not. */
function whyStop() {
  if (here.playsOn) return "";
  if (here.prepared === movesMade()) return "That was the last of the prepared moves.";
  return "unplanned" in byId("table").dataset ? "Every card of the row is face up." : "";
}

function advance() {
  const { next, done, revealsFirst } = byId("table").dataset;
  if (document.getElementById("add-1")) return follow("add-1");
  if (next === undefined) return find(here, 1) ? turnTo(1) : newDeal(); // Groups have no moves.
  const stop = whyStop();
  const isAtEnd = !href("redo") && (!next || stop);
  const isHidden = input("reveal")?.checked === false;
  if (isHidden && (isAtEnd || revealsFirst !== undefined)) return input("reveal")?.click();
  if (href("redo")) return follow("redo");
  if (!next) return tell(done ?? "", 3);
  return stop ? tell(stop, 10, { id: "play-on", label: "Play on" }) : makeMove(next);
}

export const forward = () =>
  inTurn(() => press(1, (target) => (target ? returnTo(1, target) : advance())));

/** One run of presses either goes back within a deal or goes back through deals, never both. */
export function backward() {
  if (Date.now() - run.time > PAUSE) endRun();
  const thisRun = run;
  thisRun.time = Date.now();
  /** @param {State} [target] */
  function goBack(target) {
    const canUndo = Boolean(href("undo")) && !byId("table").matches(".reloaded");
    const staysInDeal = target ? target.line === here.id : canUndo;
    thisRun.staysInDeal ??= staysInDeal;
    if (staysInDeal !== thisRun.staysInDeal) {
      const where = staysInDeal ? "an earlier deal" : "the start of the deal";
      return tell(`This is ${where}. Pause, and press again to go further back.`, 3);
    }
    if (target) return returnTo(-1, target);
    return canUndo ? undo() : changeDeal(-1);
  }
  inTurn(() => press(-1, goBack));
}

ACTIONS["play-on"] = () => {
  here.playsOn = true;
  forward();
};

// A page that Back has woken starts a new trail, as one that has just loaded does.
addEventListener("pageshow", () => {
  leftAt = undefined;
});

// Once the clicker is in use, the pages for its next press in each direction are kept ready.
document.addEventListener("settled", () => {
  setTimeout(() => {
    if (!leftAt) return;
    const { next } = byId("table").dataset;
    const onward = href("add-1") || href("redo") || (next ? addressOfMove(next) : "");
    fetchAhead([onward, href("undo")].filter(Boolean));
  }, PAINTING);
});

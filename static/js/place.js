// The teacher's place. The tab's list of lines (memory.js) is the one record of it. An entry in the
// browser's history only names a line, and the address bar is worked out from that line.

import { find, keep, latest, lineWith, seedOf } from "./memory.js";
import { byId, href, lesson, permalink, tell, textOnShow } from "./page.js";
import { fetchPart } from "./server.js";
import { afterGoing, afterUndoing, madeAt, madeIn, movesOf, stateOf, upToMove } from "./steps.js";
import { swap } from "./swap.js";

/** @typedef {import("./memory.js").Line} Line */

const saysFixed = () => Boolean(document.querySelector(".fixed"));
/** @param {boolean} fixed @returns {Line} */
const newLine = (fixed) => ({ id: Math.random(), link: permalink(), fixed });
/** @param {boolean} fixed */
const addressFor = (fixed) => (fixed ? permalink() : href("new-deal"));

/** The line on show. */
export let here = newLine(saysFixed());
/** What the address bar means. So long as that holds, its spelling stays as it was typed. */
let address = location.hash ? "" : addressFor(here.fixed);

/**
 * Records that the table on show is this line, and makes the address bar and the controls agree.
 * @param {Line} line
 */
function settleOn(line) {
  const isUntouched = line.isUntouched && line.start === stateOf(permalink());
  here = { ...line, link: permalink(), isUntouched, entry: nameOfEntry() };
  keep(here);
  if (!here.fixed) hideFixedness();
  enhance();
  writeAddress();
  document.dispatchEvent(new Event("settled"));
}

let retry = 0;

/**
 * Safari throws at the 101st change of address in 30 seconds, and Chromium ignores the 201st in
 * 10. So a change that did not take is made again later.
 */
function writeAddress() {
  clearTimeout(retry);
  const wanted = addressFor(here.fixed);
  try {
    history.replaceState(here, "", wanted === address ? null : wanted);
  } catch {}
  if (JSON.stringify(history.state) === JSON.stringify(here)) address = wanted;
  else retry = setTimeout(writeAddress, 2000);
}

export const movesMade = () => madeIn(permalink());

/** From now on the clicker makes the moves that wait, counts them, and stops after the last. */
export function prepare() {
  if (href("redo")) settleOn({ ...here, prepared: movesOf(here.link).length, playsOn: false });
}

function showProgress() {
  document.getElementById("progress")?.remove();
  if (!here.prepared || movesMade() > here.prepared || lesson()?.forward) return;
  const progress = Object.assign(document.createElement("p"), { id: "progress" });
  progress.textContent = `Move ${movesMade()} of ${here.prepared}`;
  document.querySelector(".bar nav")?.after(progress);
}

/** The server takes every seed for one that the teacher chose. This one was needed only for a move. */
function hideFixedness() {
  document.querySelector(".fixed")?.remove();
  for (const id of ["change-setup", "start-afresh"].filter(href)) {
    const link = new URL(href(id));
    const seed = link.searchParams.get("seed");
    if (seed && byId("table").dataset.next !== undefined) link.searchParams.set("old_seed", seed);
    link.searchParams.delete("seed");
    byId(id).setAttribute("href", link.href);
  }
}

/** Offers the controls that need a script. */
function enhance() {
  for (const id of ["previous", "next", "show-keys", "copy", "save-class"]) {
    document.getElementById(id)?.removeAttribute("hidden");
  }
  showProgress();
  // A link that is saved has no move that was undone, unless it is one of a prepared game.
  byId("permalink").dataset.whole = here.link;
  const kept = Math.max(movesMade(), here.prepared ?? 0);
  const { pathname, search } = new URL(upToMove(here.link, kept));
  byId("permalink").setAttribute("href", pathname + search);
  byId("full-screen").hidden = !document.fullscreenEnabled;
  for (const [id, step] of Object.entries({ previous: -1, next: 1 })) {
    byId(id).setAttribute("aria-disabled", String(!find(here, step)));
    byId(id).title = find(here, step) ? "" : `This tab has no ${id} deal.`;
  }
}

/**
 * Shows the table at a link, and announces it in these words or the server's.
 * @param {string} link
 * @param {() => Line} whichLine Asked once the table is on show.
 * @param {string} [words]
 */
async function show(link, whichLine, words) {
  const lessonQuestion = () => document.getElementById("lesson-question")?.textContent;
  const question = lessonQuestion();
  const table = await fetchPart(link, "table");
  swap(table, seedOf(link) === seedOf(permalink()), () => settleOn(whichLine()));
  announce(words ?? byId("table").dataset.said ?? "", question !== lessonQuestion());
}

/** Tells a screen reader what has happened, and what the wall shows. @param {string} words */
export function announce(words, isNewQuestion = false) {
  const parts = [
    isNewQuestion ? "#lesson-question" : "#prompt",
    "#lesson-answer",
    "#leader",
    "#looks",
    "#swaps",
    "#remaining, #summary",
    "#marked",
  ];
  const summary = parts
    .map((part) => textOnShow(byId("table").querySelector(part)))
    .filter(Boolean);
  const sentences = summary.map((text) => text.replace(/([^.?])$/, "$1."));
  byId("said").textContent = [words, ...sentences].join(" ").trim();
}

/**
 * Goes on with this deal. If that drops moves that were waiting, their line is left as it was.
 * @param {string} link
 * @param {string} [words]
 */
export async function change(link, words) {
  const moves = movesOf(link);
  const dropsNone = movesOf(here.link).every((move, index) => move === moves[index]);
  const steps = () => afterUndoing(stepsToHere(), movesMade());
  await show(link, () => ({ ...(dropsNone ? here : forked()), steps: steps() }), words);
  const before = find(here, -1)?.link;
  const isWhereTheyPart = before && href("redo") && madeAt(before) === madeAt(here.link);
  if (!dropsNone || isWhereTheyPart) {
    tell("The moves that were waiting are kept.", 6, { id: "go-back", label: "Previous deal" });
  }
}

/** Returns a line that goes on from this one in another way. */
const forked = () => ({ ...newLine(here.fixed), lost: here.lost, start: here.start });

/** Returns the lesson's steps, as the table on show takes the place of the line's. Trials have none. */
function stepsToHere() {
  return document.getElementById("moves")
    ? afterGoing(here.steps ?? [], here.link, permalink())
    : [];
}

/** Goes to another step of a lesson. @param {string} link */
export const stepTo = (link) => show(link, () => ({ ...here, steps: stepsToHere() }), "");

/** Takes back a lesson's latest step. @param {string} link */
export const stepBackTo = (link) =>
  show(link, () => ({ ...here, steps: here.steps?.slice(0, -1) }), "");

/** Begins another line, and leaves this one as the previous deal. @param {string} link @param {string} words */
export const branch = (link, words) => show(link, () => newLine(here.fixed), words);

/** Deals again. It is fixed only if a fixed seed goes on. @param {string} link @param {string} words */
export function dealAt(link, words) {
  const isStillFixed = () => here.fixed && seedOf(permalink()) === seedOf(here.link);
  return show(link, () => replacing(here, newLine(isStillFixed())), words);
}

/** A deal that a reload made and nobody touched is not worth bringing back. @param {Line} old @param {Line} line */
function replacing(old, line) {
  return { ...line, lost: old.isUntouched ? old.lost : old.id, start: stateOf(permalink()) };
}

export const mayBringBack = () => Boolean(here.lost) && here.start === stateOf(here.link);

export const newDeal = () => dealAt(href("new-deal"), "New deal.");

/** Goes to the previous deal or the next. @param {-1 | 1} step */
export function turnTo(step) {
  const line = find(here, step);
  if (!line) return tell(byId(step < 0 ? "previous" : "next").title, 3);
  return show(line.link, () => line, step < 0 ? "Previous deal." : "Next deal.");
}

export function bringBack() {
  const line = lineWith(here.lost);
  if (!line) return turnTo(-1);
  return show(line.link, () => line, "The table is as you left it.");
}

/**
 * Works out which line a page stands for, as it loads or wakes.
 * @param {string} [how] It is "navigate", "reload" or "back_forward".
 */
export async function arrive(how) {
  const before = lineInHistory() ?? lineBeforeAnErrorPage();
  if (before && how === "back_forward") return comeBackTo(before);

  // The table on show may be one that the tab knows, as after the reload of a fixed deal.
  const known = [before, latest(permalink())].find((line) => line?.link === permalink());
  // A seed in the address fixes the deal, unless one of our pages put it there to lead back.
  const isWayBack = location.hash === "#back";
  const fixed = isWayBack ? Boolean(known?.fixed) : saysFixed();
  const line = { ...(known ?? here), fixed };

  const wasReshuffled = before && !known;
  if (wasReshuffled) return settleAfterReload(line, before);
  settleOn(line);
  if (how === "navigate" && !isWayBack) prepare();
}

/**
 * Returns the line that this entry of the browser's history showed, if it has shown one before.
 * @returns {Line | undefined}
 */
function lineInHistory() {
  if (!history.state) return undefined;
  return find(history.state) ?? history.state; // The entry's own copy may be out of date.
}

/** Names the entry of the browser's history that is on show, as nearly as a page can. */
const nameOfEntry = () => `${history.length} ${href("new-deal")}`;

/** If a reload finds the server down, the browser's own page makes the entry forget its line. */
function lineBeforeAnErrorPage() {
  const line = latest(permalink());
  return !saysFixed() && line?.entry === nameOfEntry() ? line : undefined;
}

/** Settles on a new deal, and offers the one that it replaced. @param {Line} line @param {Line} before */
function settleAfterReload(line, before) {
  settleOn({ ...replacing(before, line), isUntouched: true });
  const offer = { id: "go-back", label: "Bring it back" };
  tell("This is a new deal. Page Up brings back the one that was here.", 10, offer);
}

/** The browser shows what it kept or has just loaded, which may be another table. @param {Line} line */
async function comeBackTo(line) {
  if (line.link === permalink() && line.fixed === saysFixed()) return settleOn(line);
  const wrongTable = byId("table");
  wrongTable.style.visibility = "hidden";
  try {
    await show(line.link, () => line, "The table is as you left it.");
  } catch (error) {
    wrongTable.style.visibility = "";
    keep(line); // So it is the previous deal, once the server is back.
    settleOn({ ...replacing(line, newLine(saysFixed())), isUntouched: true });
    throw error;
  }
}

// The teacher's place. The tab's list of lines (memory.js) is the one record of it. An entry in the
// browser's history only names a line, and the address bar is worked out from that line.

import { find, keep, latest, lineWith, seedOf } from "./memory.js";
import { byId, href, lesson, tell } from "./page.js";
import { fetchPart } from "./server.js";
import { swap } from "./swap.js";

/** @typedef {import("./memory.js").Line} Line */

const permalink = () => href("permalink");
const saysFixed = () => Boolean(document.querySelector(".fixed"));
/** @param {string} link */
const movesOf = (link) => new URL(link).searchParams.getAll("move");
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
 * @param {number} [lost] The line that it replaces. Page Up brings that back until the next change.
 */
function settleOn(line, lost = undefined, isReloaded = false) {
  here = { ...line, link: permalink(), lost, isReloaded };
  if (lesson() && !("atEnd" in (lesson() ?? {}))) here.lessonMoves = movesMade();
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

/** Returns how many of the moves at a link have been made. */
export function movesMade(link = permalink()) {
  const at = new URL(link).searchParams.get("at");
  return at ? Number(at) : movesOf(link).length;
}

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
 * @param {number} [lost]
 */
async function show(link, whichLine, words, lost) {
  const lessonQuestion = () => document.getElementById("lesson-question")?.textContent;
  const question = lessonQuestion();
  const table = await fetchPart(link, "table");
  swap(table, seedOf(link) === seedOf(permalink()), () => settleOn(whichLine(), lost));
  const parts = [
    question === lessonQuestion() ? "#prompt" : "#lesson-question",
    "#lesson-answer",
    "#leader:not(.answer)",
    "#looks",
    "#swaps",
    "#remaining, #summary",
    "#marked",
  ];
  const summary = parts
    .map((part) => byId("table").querySelector(part)?.textContent.trim())
    .filter(Boolean);
  const sentences = summary.map((text) => text?.replace(/\.?$/, "."));
  byId("said").textContent = [words ?? byId("table").dataset.said, ...sentences].join(" ").trim();
}

/**
 * Goes on with this deal. If that drops moves that were waiting, their line is left as it was.
 * @param {string} link
 * @param {string} [words]
 */
export async function change(link, words) {
  const moves = movesOf(link);
  const dropsNone = movesOf(here.link).every((move, index) => move === moves[index]);
  await show(link, () => (dropsNone ? here : newLine(here.fixed)), words);
  const before = find(here, -1)?.link;
  const isWhereTheyPart = before && href("redo") && madeAt(before) === madeAt(here.link);
  if (!dropsNone || isWhereTheyPart) {
    tell("The moves that were waiting are kept.", 6, { id: "go-back", label: "Previous deal" });
  }
}

/** Names the table at a link, whatever moves wait there. @param {string} link */
const madeAt = (link) => [seedOf(link), ...movesOf(link).slice(0, movesMade(link))].join(" ");

/** Goes to another step of a lesson, which may take back the lesson's own move. @param {string} link */
export const stepTo = (link) => show(link, () => here, "");

/** Begins another line, and leaves this one as the previous deal. @param {string} link @param {string} words */
export const branch = (link, words) => show(link, () => newLine(here.fixed), words);

/** Deals again. It is fixed only if a fixed seed goes on. @param {string} link @param {string} words */
export function dealAt(link, words) {
  const isStillFixed = () => here.fixed && seedOf(permalink()) === seedOf(here.link);
  return show(link, () => newLine(isStillFixed()), words, here.id);
}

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
  const before = lineInHistory();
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

/** Settles on a new deal, and offers the one that it replaced. @param {Line} line @param {Line} before */
function settleAfterReload(line, before) {
  // After several reloads in a row, the table that she wants is the one before them all.
  const lost = before.isReloaded ? before.lost : before.id;
  settleOn(line, lost, true);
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
    settleOn(newLine(saysFixed()));
    throw error;
  }
}

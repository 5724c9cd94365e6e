// The teacher's place: which table is on show, what the address bar says, and the deals before it.

import { memory, remember } from "./memory.js";
import { byId, href, input, tell } from "./page.js";
import { fetchTable, swap } from "./swap.js";

const permalink = () => href("permalink");
const seedOf = (/** @type {string} */ address) => new URL(address).searchParams.get("seed");

/** Keeps the table that is being left, for "Previous deal". */
function leaveCurrent() {
  if (memory.current && memory.current !== permalink()) {
    remember({ earlier: [...memory.earlier, memory.current].slice(-20) });
  }
}

/** Notes the table now on show, and offers the controls that need a script. */
function enhance() {
  remember({ current: permalink() });
  byId("previous").hidden = memory.earlier.length === 0;
  byId("full-screen").hidden = !document.fullscreenEnabled;
  byId("show-keys").hidden = false;
  document.getElementById("copy")?.removeAttribute("hidden");
  const guess = input("guess");
  if (guess) guess.checked = memory.guessing;
}

export function arrive() {
  leaveCurrent();
  enhance();
}

let addressIsFixed = Boolean(document.querySelector(".fixed"));

/**
 * A move leaves the address bar alone. A new deal or panel changes it, so that F5 agrees.
 * @param {boolean} sameDeal
 * @param {boolean} sameSetup
 */
function updateAddress(sameDeal, sameSetup) {
  const leftFixedDeal = addressIsFixed && !sameDeal;
  if (leftFixedDeal) addressIsFixed = false;
  if (!addressIsFixed) document.querySelector(".fixed")?.remove();
  if (leftFixedDeal || !sameSetup) {
    history.replaceState(null, "", addressIsFixed ? permalink() : href("new-deal"));
  }
}

/**
 * Shows the table at an address, and announces it in these words or the server's.
 * @param {string} address
 * @param {string} [words]
 */
export async function show(address, words, onLeaving = () => {}) {
  const table = await fetchTable(address);
  const sameDeal = seedOf(address) === seedOf(permalink());
  const setup = href("new-deal");
  const onArrival = () => {
    onLeaving();
    updateAddress(sameDeal, setup === href("new-deal"));
    enhance();
  };
  swap(table, { sameDeal, words, onArrival });
}

/** @param {string} move */
export const makeMove = (move) => show(`${permalink()}&move=${move}`);

export const newDeal = () => show(href("new-deal"), "New deal.", leaveCurrent);

export const undo = () => show(href("undo"), `Undone: ${byId("table").dataset.said}`);

export async function previousDeal() {
  const previous = memory.earlier.at(-1);
  if (!previous) return tell("There is nothing to go back to.", 3);
  // A prepared table, or one with moves, goes to the far end of the list, so it is not lost either.
  const kept = addressIsFixed || href("undo") ? [permalink()] : [];
  const earlier = [...kept, ...memory.earlier.slice(0, -1)];
  await show(previous, "Previous deal.", () => remember({ earlier }));
}

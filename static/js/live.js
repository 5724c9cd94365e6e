// Swaps the table in place. The server still makes every table; this only fetches and shows it.

export const byId = (id) => document.getElementById(id);
export const permalink = () => byId("permalink").href;

const seedOf = (address) => new URL(address).searchParams.get("seed");

// The tab's memory. A page framed by another site may be denied storage, and then forgets on reload.
export const memory = { earlier: [], current: null, guessing: false, letterKeys: true };
try {
  Object.assign(memory, JSON.parse(sessionStorage.getItem("cardtable")));
} catch {}

export function remember(changes) {
  Object.assign(memory, changes);
  try {
    sessionStorage.setItem("cardtable", JSON.stringify(memory));
  } catch {}
}

let messageTimer;

/** Shows a message over the table until the next change, or for so many seconds. */
export function tell(text, seconds) {
  byId("message").textContent = text;
  clearTimeout(messageTimer);
  if (seconds) messageTimer = setTimeout(tell, seconds * 1000, "");
}

/** Keeps the table that is being left, for "Previous deal". */
function leaveCurrent() {
  if (memory.current && memory.current !== permalink()) {
    remember({ earlier: [...memory.earlier, memory.current].slice(-20) });
  }
}

/** Notes the table now on show, and offers the controls that need this script. */
function enhance() {
  remember({ current: permalink() });
  byId("previous").hidden = memory.earlier.length === 0;
  byId("full-screen").hidden = !document.fullscreenEnabled;
  byId("show-keys").hidden = false;
  if (byId("copy")) byId("copy").hidden = false;
  if (byId("guess")) byId("guess").checked = memory.guessing;
}

export function arrive() {
  leaveCurrent();
  enhance();
}

// Each action waits for the one before it, and then reads the table as it is by then.
let waiting = [];

export async function inTurn(action) {
  if (waiting.push(action) > 1) return;
  try {
    while (waiting.length) {
      await waiting[0]();
      waiting.shift();
    }
  } catch (error) {
    waiting = [];
    tell(error.message);
  }
}

async function fetchTable(address) {
  let html = "";
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(10_000) });
    html = await response.text();
  } catch {}
  const page = new DOMParser().parseFromString(html, "text/html");
  if (page.getElementById("table")) return page.getElementById("table");
  throw new Error(
    page.getElementById("reason")?.textContent ??
      "The server is not answering. The table is safe: start Card Table again, then carry on.",
  );
}

/** Animates only the cards that a move brought or turned, and returns the first of them. */
function markChanges(table) {
  table.querySelector(".seats").classList.remove("dealing");
  for (const button of table.querySelectorAll(".hand button")) {
    const before = byId(button.id);
    if (!before) button.classList.add("arriving");
    else if (before.value.split(".")[0] !== button.value.split(".")[0]) button.classList.add("turning");
  }
  return table.querySelector(".arriving, .turning");
}

/** Notes where focus is, and returns a function that puts it back, or as near as it can. */
function holdFocus() {
  const focused = document.activeElement;
  if (!byId("table").contains(focused)) return () => {};
  const seat = focused.closest(".seat");
  const near = [focused, ...(seat ? [focused.nextElementSibling, focused.previousElementSibling] : [])];
  const href = focused.getAttribute("href");
  return () => {
    const target =
      near.map((element) => byId(element?.id)).find((element) => element && !element.hidden) ??
      [...document.querySelectorAll(".bar a")].find((link) => link.getAttribute("href") === href) ??
      byId(seat?.id)?.querySelector("button") ??
      // Not "New deal": one more press of Enter must not throw the table away.
      byId("show-keys");
    target.focus({ preventScroll: true });
  };
}

let addressIsFixed = Boolean(document.querySelector(".fixed"));

/** A move leaves the address bar alone. A new deal or panel changes it, so that F5 agrees. */
function updateAddress(sameDeal, sameSetup) {
  const leftFixedDeal = addressIsFixed && !sameDeal;
  if (leftFixedDeal) addressIsFixed = false;
  if (!addressIsFixed) document.querySelector(".fixed")?.remove();
  if (leftFixedDeal || !sameSetup) {
    history.replaceState(null, "", addressIsFixed ? permalink() : byId("new-deal").href);
  }
}

/** Puts the table at an address on show, and announces it in these words or the server's. */
export async function show(address, words, onArrival) {
  const table = await fetchTable(address);
  const sameDeal = seedOf(address) === seedOf(permalink());
  const setup = byId("new-deal").href;
  const changed = sameDeal ? markChanges(table) : null;
  const restoreFocus = holdFocus();
  byId("table").replaceWith(table);
  onArrival?.();
  updateAddress(sameDeal, setup === byId("new-deal").href);
  enhance();
  restoreFocus();
  if (scrolls()) changed?.parentElement.scrollIntoView({ block: "nearest" });
  tell("");
  byId("said").replaceChildren(`${words ?? table.dataset.said} ${byId("remaining").textContent}.`);
}

export const scrolls = () => document.documentElement.scrollHeight > innerHeight + 1;

export const makeMove = (move) => show(`${permalink()}&move=${move}`);

export const newDeal = () => show(byId("new-deal").href, "New deal.", leaveCurrent);

export async function previousDeal() {
  if (memory.earlier.length === 0) return tell("There is nothing to go back to.", 3);
  // A prepared table, or one with moves, goes to the far end of the list, so it is not lost either.
  const kept = addressIsFixed || byId("undo") ? [permalink()] : [];
  const earlier = [...kept, ...memory.earlier.slice(0, -1)];
  await show(memory.earlier.at(-1), "Previous deal.", () => remember({ earlier }));
}

export function undo() {
  return show(byId("undo").href, `Undone: ${byId("table").dataset.said}`);
}

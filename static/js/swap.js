// Swaps the table in place. The server still makes every table; this only fetches and shows it.

import { byId, scrolls, tell } from "./page.js";

/** @param {string} address */
export async function fetchTable(address) {
  let html = "";
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(10_000) });
    html = await response.text();
  } catch {}
  const page = new DOMParser().parseFromString(html, "text/html");
  const table = page.getElementById("table");
  if (table) return table;
  throw new Error(
    page.getElementById("reason")?.textContent ??
      "The server is not answering. The table is safe: start Card Table again, then carry on.",
  );
}

/** Animates only the cards that a move brought or turned. @param {HTMLElement} table */
function markChanges(table) {
  const verb = (/** @type {Element} */ button) => button.getAttribute("value")?.split(".")[0];
  table.querySelector(".seats")?.classList.remove("dealing");
  for (const button of table.querySelectorAll(".hand button")) {
    const before = document.getElementById(button.id);
    if (!before) button.classList.add("arriving");
    else if (verb(before) !== verb(button)) button.classList.add("turning");
  }
}

/** Notes where focus is, and returns a function that puts it back, or as near as it can. */
function holdFocus() {
  const focused = document.activeElement;
  if (!focused || !byId("table").contains(focused)) return () => {};
  const seat = focused.closest(".seat");
  const near = seat
    ? [focused, focused.nextElementSibling, focused.previousElementSibling]
    : [focused];
  const href = focused.getAttribute("href");
  return () => {
    const candidates = [
      ...near.map((element) => document.getElementById(element?.id ?? "")),
      ...[...document.querySelectorAll(".bar a")].filter((a) => a.getAttribute("href") === href),
      seat && byId(seat.id)?.querySelector("button"),
      // Not "New deal": one more press of Enter must not throw the table away.
      byId("show-keys"),
    ];
    const target = candidates.find((element) => element instanceof HTMLElement && !element.hidden);
    /** @type {HTMLElement} */ (target).focus({ preventScroll: true });
  };
}

/**
 * Puts a table on show, and announces it.
 * @param {HTMLElement} table
 * @param {{ sameDeal: boolean, words?: string, onArrival: () => void }} how
 */
export function swap(table, { sameDeal, words, onArrival }) {
  if (sameDeal) markChanges(table);
  const restoreFocus = holdFocus();
  byId("table").replaceWith(table);
  onArrival();
  restoreFocus();
  const changed = table.querySelector(".arriving, .turning");
  if (scrolls()) changed?.parentElement?.scrollIntoView({ block: "nearest" });
  tell("");
  byId("said").replaceChildren(`${words ?? table.dataset.said} ${byId("remaining").textContent}.`);
}

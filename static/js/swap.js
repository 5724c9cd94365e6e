// Puts a fetched table in place of the one on show, so that the eye and the focus can follow.

import { byId, input } from "./page.js";

/** @type {string | undefined} */
let touchedSeat;
for (const type of ["pointerdown", "keydown"]) {
  document.addEventListener(type, ({ target }) => {
    const isPointer = type === "pointerdown" && target instanceof Element;
    touchedSeat = isPointer ? target.closest(".seat")?.id : undefined;
  });
}

/** @param {Element | null} part */
const cardsIn = (part) =>
  [...(part?.querySelectorAll(".card") ?? [])]
    .map((card) => card.getAttribute("aria-label"))
    .join();

/**
 * Animates only the cards that a move brought or turned. Returns the first thing that changed.
 * @param {HTMLElement} table
 */
function markChanges(table) {
  table.querySelector(".seats")?.classList.remove("dealing");
  for (const button of table.querySelectorAll(".hand button")) {
    const before = document.getElementById(button.id);
    if (!before) button.classList.add("arriving");
    else if (cardsIn(before) !== cardsIn(button)) button.classList.add("turning");
  }
  return [...table.querySelectorAll(".seat")].find(
    (seat) => cardsIn(seat) !== cardsIn(byId(seat.id)),
  );
}

/** Notes where focus is, and returns a function that puts it back, or as near as it can. */
function holdFocus() {
  const focused = document.activeElement;
  if (!focused || !byId("table").contains(focused)) return () => {};
  const seat = focused.closest(".seat");
  const near = seat
    ? [
        focused,
        focused.nextElementSibling,
        focused.previousElementSibling,
        seat.querySelector(".draw"),
      ]
    : [focused];
  return () => {
    const found = near.map((element) => document.getElementById(element?.id ?? ""));
    // Not "New deal": one more press of Enter must not take the table away.
    const target = found.find((one) => one && !one.closest("details:not([open])")) ?? byId("more");
    target.focus({ preventScroll: true });
  };
}

/** A move must not wipe a question that is half typed. @param {HTMLElement} table */
function keepQuestion(table) {
  const [typed, field] = [input("event"), table.querySelector("#event")];
  if (field instanceof HTMLInputElement && typed?.defaultValue === field.defaultValue) {
    field.value = typed.value;
  }
}

/**
 * @param {HTMLElement} table
 * @param {boolean} sameDeal
 * @param {() => void} onArrival
 */
export function swap(table, sameDeal, onArrival) {
  const changedSeat = sameDeal ? markChanges(table) : undefined;
  keepQuestion(table);
  const restoreFocus = holdFocus();
  table.querySelector("#menu")?.toggleAttribute("open", byId("menu").hasAttribute("open"));
  byId("table").replaceWith(table);
  onArrival();
  restoreFocus();
  // A seat that she has just touched is in view, and must not slide from under her finger.
  if (changedSeat?.id === touchedSeat) return;
  // The seat, and then its new card, in case the seat is taller than the window.
  changedSeat?.scrollIntoView({ block: "nearest" });
  changedSeat?.querySelector(".arriving, .turning")?.scrollIntoView({ block: "nearest" });
}

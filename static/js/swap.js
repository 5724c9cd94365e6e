// Puts a fetched table in place of the one on show, so that the eye and the focus can follow.

import { byId, input, prefersLessMotion } from "./page.js";

const GLIDE = { duration: 450, easing: "ease-in-out" };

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

/** Each card's holder, by the number that follows the card about. @param {ParentNode} table */
const holders = (table) =>
  new Map(
    [...table.querySelectorAll("[id^=card-], [id^=pile-]")].map((one) => [one.id.slice(5), one]),
  );

/** Notes where the cards lie, and returns a function that glides each from there to its new place. */
function holdPlaces() {
  const boxes = () =>
    [...holders(document)].map(([number, one]) => ({
      number,
      one,
      box: one.getBoundingClientRect(),
    }));
  const before = new Map(boxes().map(({ number, box }) => [number, box]));
  return () => {
    for (const { number, one, box } of boxes()) {
      const was = before.get(number);
      if (!was?.width || !box.width) continue;
      const [x, y, scale] = [was.x - box.x, was.y - box.y, was.width / box.width];
      if (Math.hypot(x, y) < 2) continue;
      // Two that change places in a row pass above and below each other.
      const arc = Math.abs(x) > box.width ? Math.sign(x) * box.height * 0.2 : 0;
      const at = (/** @type {number} */ part, lift = 0) => ({
        transform: `translate(${x * part}px, ${y * part + lift}px) scale(${1 + (scale - 1) * part})`,
        transformOrigin: "0 0",
        zIndex: 1,
      });
      one.querySelector(".card")?.animate([at(1), at(0.5, arc), at(0)], GLIDE);
    }
  };
}

/**
 * Animates only the cards that a move brought or turned. Returns the first thing that changed.
 * @param {HTMLElement} table
 */
function markChanges(table) {
  table.querySelector(".seats")?.classList.remove("dealing");
  const onShow = holders(document);
  for (const [number, holder] of holders(table)) {
    const before = onShow.get(number);
    if (!before) holder.classList.toggle("arriving", holder.id.startsWith("card-"));
    else if (cardsIn(before) !== cardsIn(holder)) holder.classList.add("turning");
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
    : [focused, document.querySelector(".picked button")];
  return () => {
    const found = near.map((element) => document.getElementById(element?.id ?? ""));
    // Not "New deal": one more press of Enter must not take the table away.
    const target =
      found.find((one) =>
        one?.matches(":is(a, button, summary, input, [tabindex]):not(details:not([open]) > div *)"),
      ) ?? byId("more");
    target.focus({ preventScroll: true });
  };
}

/** A move must not wipe a question that is half built. @param {HTMLElement} table */
function keepQuestion(table) {
  const [draft, fresh] = [document.getElementById("builder"), table.querySelector("#builder")];
  if (draft && fresh && draft.dataset.event === fresh.getAttribute("data-event")) {
    /** @type {Element} */ (fresh.parentElement).className = byId("ask").className;
    fresh.replaceWith(draft);
  }
}

/** More trials are no new question, so what was revealed stays so. @param {HTMLElement} table */
function keepRevealed(table) {
  const [before, after] = [input("reveal"), table.querySelector("#reveal[data-question]")];
  if (after instanceof HTMLInputElement && before?.dataset.question === after.dataset.question) {
    after.checked = Boolean(before?.checked);
  }
}

/**
 * Makes an element like a fresh one, but leaves in place the seats that have not changed:
 * laying out a whole class again is the slowest part of a move.
 * @param {Element} old
 * @param {Element} fresh
 */
function renew(old, fresh) {
  if (fresh.matches(".seat") && old.isEqualNode(fresh)) return;
  const [oldParts, freshParts] = [old, fresh].map((one) => [...one.children]);
  const [from, to] = [oldParts, freshParts].map((parts) =>
    parts.filter((part) => part.matches(".seat") || part.querySelector(".seat")),
  );
  if (!to.length || from.length !== to.length) return old.replaceWith(fresh);
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === null) old.removeAttribute(name);
    else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
  for (const part of oldParts) if (!from.includes(part)) part.remove();
  old.prepend(...freshParts.slice(0, freshParts.indexOf(to[0])));
  old.append(...freshParts.slice(freshParts.indexOf(to[0]) + to.length));
  for (const [index, part] of from.entries()) renew(part, to[index]);
}

/**
 * @param {HTMLElement} table
 * @param {boolean} sameDeal
 * @param {() => void} onArrival
 */
export function swap(table, sameDeal, onArrival) {
  const changedSeat = sameDeal ? markChanges(table) : undefined;
  const glide = !sameDeal || prefersLessMotion() ? () => {} : holdPlaces();
  const restoreFocus = holdFocus();
  keepQuestion(table);
  keepRevealed(table);
  table.querySelector("#menu")?.toggleAttribute("open", byId("menu").hasAttribute("open"));
  if (sameDeal) renew(byId("table"), table);
  else byId("table").replaceWith(table);
  onArrival();
  restoreFocus();
  glide();
  // A seat that was just touched is in view, and must not slide from under the finger.
  if (changedSeat?.id === touchedSeat) return;
  // The seat, and then its new card, in case the seat is taller than the window.
  changedSeat?.scrollIntoView({ block: "nearest" });
  changedSeat?.querySelector(".arriving, .turning")?.scrollIntoView({ block: "nearest" });
}

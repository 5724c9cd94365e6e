// A game that is being played keeps its secrets. Its cards are backs until its output names them.

import { replay } from "./data.js";

const LARGE = 20; // In a holder of so many cards, each one's place is a secret too.
const BACK = "?";

/** Names this game, whatever has been typed to it so far. */
function keyOfTheGame() {
  const permalink = document.querySelector("[data-permalink]")?.getAttribute("data-permalink");
  const address = new URL(permalink ?? location.pathname, location.href);
  address.searchParams.delete("input");
  return `cardtable-cover ${address}`;
}

/** What the teacher has chosen. The tab keeps it, so that it outlasts an answer and a reload. */
const choices = {
  isCovered: /** @type {boolean | null} */ (null),
  turnedUp: /** @type {string[]} */ ([]),
};
try {
  Object.assign(choices, JSON.parse(sessionStorage.getItem(keyOfTheGame()) ?? "{}"));
} catch {} // A sandboxed frame has no storage.

function keepChoices() {
  try {
    sessionStorage.setItem(keyOfTheGame(), JSON.stringify(choices));
  } catch {}
}

export const isCovered = () => choices.isCovered ?? replay.asks;

/** @param {boolean} isOn */
export function setCover(isOn) {
  choices.isCovered = isOn;
  keepChoices();
}

/** A place's number may differ in the next run, so it is known by its name. @param {number} place */
export const keyOf = (place) => `${replay.places[place].function} ${replay.places[place].name}`;

/** @param {number} place */
export const isTurnedUp = (place) => choices.turnedUp.includes(keyOf(place));

/** @param {number} place */
export function turnOver(place) {
  const others = choices.turnedUp.filter((key) => key !== keyOf(place));
  choices.turnedUp = isTurnedUp(place) ? others : [...others, keyOf(place)];
  keepChoices();
}

/** Tells whether a holder can show nothing but backs. @param {number} place @param {string} letters */
export const isAllBacks = (place, letters) =>
  isCovered() && !isTurnedUp(place) && letters.length >= LARGE;

/**
 * Returns a holder's letters as the class may see them at a step.
 * @param {number} place @param {string} letters @param {number} step
 */
export function asSeen(place, letters, step) {
  if (!isCovered() || isTurnedUp(place)) return letters;
  const [, known] = replay.known.filter(([from]) => from <= step).at(-1) ?? [0, ""];
  const faceUp = replay.blanks + (isAllBacks(place, letters) ? "" : known);
  return [...letters].map((letter) => (faceUp.includes(letter) ? letter : BACK)).join("");
}

// The recording that the page holds, from app/teaching/replay/showing/data.py. Each card is written as a letter.

import { byId } from "../page.js";

/**
 * Where something is drawn: a holder, a holder of one card, an object's box, or a list's group.
 * @typedef {object} Place
 * @property {"holder" | "card" | "box" | "group"} kind
 * @property {string} name
 * @property {string} function The function whose variable it is, if any.
 * @property {number} depth Which call of that function it belongs to.
 * @property {string} class_name
 * @property {number | null} owner The place of the box or the group around it.
 * @property {number} width The room that it gets, in cards. With none, it is never drawn.
 * @property {number} most The most cards that it ever has.
 * @property {[number, number]} steps The first and the last at which it has its room.
 * @property {[number, number][]} absences It has no room between the two steps of each.
 * @property {number | null} foldedFrom The step from which it is only a tag, if there is one.
 * @property {boolean} isGrid Whether it is a group whose holders lie one above another.
 */

/** @typedef {{ letters: string, names: string[], aliases: string[] }} Holding */

/**
 * Each distinct thing is listed once, and others refer to it by its index.
 * @typedef {object} Replay
 * @property {Place[]} places
 * @property {Record<string, string>} codes What each letter stands for, such as KH, [11H] or ?.
 * @property {[number, string, string[], string[]][]} holdings Place, letters, names and aliases.
 * @property {number[][]} tables Each is a list of holdings.
 * @property {[number, number, string][][]} labels Each has a place, a card's index and a text.
 *   A label with no text marks a card that is being compared.
 * @property {[string, string, number | null][]} values Each has a name, a text, and the place
 *   where it may be drawn as cards.
 * @property {[string, number[]][]} frames Each has a function's name, and its values.
 * @property {number[][]} stacks Each is a list of frames, the innermost last.
 * @property {[number, number, number, number, number, number, boolean | null][]} steps File, line,
 *   table, labels, stack, pieces printed, and what the line's test came to.
 * @property {[number, string][]} known Each has a step, and the cards that the players know from then.
 * @property {string} blanks The letters that stand for no card, but for a place that one has left.
 * @property {number[]} stops
 * @property {[number, number][]} spans The first and last step of each call and loop.
 * @property {string[]} output
 * @property {string} error
 * @property {boolean} asks Whether it ends at a prompt, where a line can be typed.
 */

/** @type {Replay} */
export let replay;

/** Reads the page's recording. Each answer to a prompt brings a new one. */
export function readReplay() {
  replay = JSON.parse(byId("replay").textContent);
}

/** Returns what each place holds at one table. @param {number} table */
export function holdingsAt(table) {
  /** @type {Map<number, Holding>} */
  const holdings = new Map();
  for (const number of replay.tables[table]) {
    const [place, letters, names, aliases] = replay.holdings[number];
    holdings.set(place, { letters, names, aliases });
  }
  return holdings;
}

/** Returns the stop before a step. @param {number} step */
export const stopBefore = (step) => replay.stops.filter((stop) => stop < step).at(-1) ?? 0;

/** Returns the places that are drawn, boxes included. @param {Map<number, Holding>} holdings */
export const placesOnShow = (holdings) =>
  new Set([...holdings.keys()].filter((place) => replay.places[place].width).flatMap(withOwners));

/** Returns a place, and then each box around it. @param {number} place @returns {number[]} */
export function withOwners(place) {
  const { owner } = replay.places[place];
  return owner === null ? [place] : [place, ...withOwners(owner)];
}

/** Tells whether an alias is the object's own name, such as “Bob”. @param {string} alias */
export const isOwnName = (alias) => alias.startsWith("“");

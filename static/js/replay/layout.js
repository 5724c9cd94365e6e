// Gives each holder its room. It keeps that through a short absence, so that little shifts.

import { byId, make } from "../page.js";
import { isAllBacks } from "./cover.js";
import { holdingsAt, isOwnName, replay, withOwners } from "./data.js";

const CARD_SIZES = { least: 26, most: 150 }; // In pixels, on a screen 720 high.
const WORTH_A_CHANGE = 1.05; // Cards must grow so much, for the names to move beside them.
const TALLEST = 9; // Of a room, in cards.
export const MOST_DRAWN = 63; // A longer holder shows both its ends.

/** @param {number} place */
export const widthOf = (place) => replay.places[place].width;

/** How many cards high a holder's room would be, if its cards were not to shrink. @param {number} place */
function rowsOf(place) {
  if (faceDown.has(place)) return 1;
  const rows = Math.round(Math.min(replay.places[place].most, MOST_DRAWN) / widthOf(place)) || 1;
  return hasRowsApart.has(place) ? 1 + (rows - 1) * 1.25 : rows;
}

/** The decks that are only backs just now. There is nothing to read, so they get little room. */
let faceDown = new Set();

/** The places that ever have a label on a card, and so need room for it. */
let labelled = new Set();

/** The places that have one at a stop. Their rows lie apart, so that a label fits between them. */
let hasRowsApart = new Set();

/** @param {[number, number, string][][]} labels */
const placesOf = (labels) =>
  new Set(labels.flat().flatMap(([place, , text]) => (text ? [place] : [])));

/** Whose each holder is, if one of another function is ever on show under the same name. */
export const whose = new Map();

function findNamesakes() {
  for (const table of replay.tables.keys()) {
    const firstByName = new Map();
    for (const place of [...holdingsAt(table).keys()].filter(widthOf)) {
      const { name } = replay.places[place];
      if (!firstByName.has(name)) firstByName.set(name, place);
      const pair = [firstByName.get(name), place];
      const [one, other] = pair.map((each) => replay.places[each].function);
      if (one === other) continue;
      whose.set(pair[0], one ? `in ${one}` : "global");
      whose.set(pair[1], other ? `in ${other}` : "global");
    }
  }
}

/** Each call of a recursive function has the same names, so each gets a box of its own. */
function boxRecursiveCalls() {
  const recursive = new Set();
  for (const table of replay.tables.keys()) {
    const depths = new Map();
    for (const number of [...holdingsAt(table).keys()].filter(widthOf)) {
      const { function: name, depth } = replay.places[number];
      if (name && (depths.get(name) ?? depth) !== depth) recursive.add(name);
      depths.set(name, depth);
    }
  }
  const boxes = new Map();
  for (const place of [...replay.places]) {
    if (place.owner !== null || !recursive.has(place.function)) continue;
    const call = `${place.function} ${place.depth}`;
    if (!boxes.has(call)) {
      boxes.set(call, replay.places.length);
      const name = `at depth ${place.depth}`;
      const class_name = place.function;
      replay.places.push({ ...place, kind: "box", name, class_name, width: 0, foldedFrom: null });
    }
    place.owner = boxes.get(call);
  }
}

/** The element of each place that is drawn. @type {Map<number, HTMLElement>} */
export const elements = new Map();

const CLASSES = { box: "box", group: "list", holder: "room", card: "room of-one" };

/** @param {number} number @returns {HTMLElement} */
function elementFor(number) {
  const known = elements.get(number);
  if (known) return known;
  const place = replay.places[number];
  const element = make("div", place.isGrid ? "list grid" : CLASSES[place.kind]);
  if (place.kind === "box") {
    element.append(make("p", "legend"), make("div", "inside"));
  } else if (place.kind !== "group") {
    element.append(make("p", "label"), make("div", "cards"));
    if (labelled.has(number)) element.append(make("div", "pointers"));
    const characters = place.name.length + (whose.get(number)?.length ?? 0);
    element.classList.toggle("rows-apart", hasRowsApart.has(number));
    element.style.setProperty("--characters", String(characters));
    element.style.setProperty("--wide", String(place.width));
  }
  elements.set(number, element);
  if (place.owner !== null) {
    const owner = elementFor(place.owner);
    (owner.querySelector(":scope > .inside") ?? owner).append(element);
  }
  return element;
}

/** Puts each list's items in its own order, and takes away each box that would say nothing new. */
function tidy() {
  /** @param {number} place */
  const indexOf = (place) => Number(replay.places[place].name.match(/\[(\d+)\]$/)?.[1] ?? 0);
  const hasOwnName = new Set(
    replay.holdings.flatMap(([place, , , aliases]) => (aliases.some(isOwnName) ? [place] : [])),
  );
  for (const [number, element] of [...elements].sort(([a], [b]) => indexOf(a) - indexOf(b))) {
    const { kind, owner } = replay.places[number];
    if (owner !== null && replay.places[owner].kind === "group")
      element.parentNode?.append(element);
    const hasOnePart = kind === "box" && element.lastElementChild?.children.length === 1;
    const isInABox = Boolean(element.parentElement?.closest(".box"));
    element.classList.toggle("bare", hasOnePart && isInABox && !hasOwnName.has(number));
  }
}

/** Returns, for each outermost place, the others that are ever on show beside it. */
function findNeighbors() {
  /** @type {Map<number, Set<number>>} */
  const neighbors = new Map();
  for (const table of replay.tables.keys()) {
    const drawn = [...holdingsAt(table).keys()].filter(widthOf);
    const outermost = new Set(drawn.map((place) => Number(withOwners(place).at(-1))));
    for (const place of outermost) {
      if (!neighbors.has(place)) neighbors.set(place, new Set());
      for (const other of outermost) neighbors.get(place)?.add(other);
    }
  }
  return neighbors;
}

/** @param {number} place */
const isOneCard = (place) => replay.places[place].kind === "card";

/** @param {number} place */
const isUnused = (place) => replay.places[place].foldedFrom === 0;

/** Places that are never on show together share a cell, as the variables of two functions can. */
export function layOut() {
  labelled = placesOf(replay.labels);
  hasRowsApart = placesOf(replay.stops.map((stop) => replay.labels[replay.steps[stop][3]]));
  elements.clear();
  whose.clear();
  findNamesakes();
  boxRecursiveCalls();
  const sizes = new Map();
  for (const place of [...replay.places.keys()].filter(widthOf)) {
    elementFor(place);
    const outermost = withOwners(place).at(-1);
    sizes.set(outermost, (sizes.get(outermost) ?? 0) + widthOf(place));
  }
  tidy();
  /** @type {number[][]} */
  const cells = [];
  for (const [place, neighbors] of findNeighbors()) {
    const misfit = (/** @type {number[]} */ cell) =>
      Math.abs(sizes.get(cell[0]) - sizes.get(place));
    const isAlike = (/** @type {number} */ other) =>
      isOneCard(other) === isOneCard(place) &&
      isUnused(other) === isUnused(place) &&
      replay.places[other].depth === replay.places[place].depth;
    const free = cells.filter(
      (cell) => isAlike(cell[0]) && !cell.some((one) => neighbors.has(one)),
    );
    const [best] = free.sort((a, b) => misfit(a) - misfit(b));
    if (best) best.push(place);
    else cells.push([place]);
  }
  // Single cards are mostly on their way from the deck, so they lie beside the first cell.
  const isSingle = (/** @type {number[]} */ cell) => isOneCard(cell[0]);
  const depth = (/** @type {number[]} */ cell) =>
    Math.max(Math.min(...cell.map((place) => replay.places[place].depth)), 1);
  const others = cells.filter((cell) => !isSingle(cell)).sort((a, b) => depth(a) - depth(b));
  const inOrder = [...others.slice(0, 1), ...cells.filter(isSingle), ...others.slice(1)];
  for (const cell of inOrder) {
    const className = cell.length > 1 ? "cell shared" : "cell";
    byId("holders").append(make("div", className, ...cell.map(elementFor)));
  }
}

/**
 * Gives room to the holders that have it at a step, and folds some. It tells whether any changed.
 * @param {number} step @param {(place: number) => boolean} isFolded
 */
export function arrange(step, isFolded) {
  const holdings = [...holdingsAt(replay.steps[step][2])];
  faceDown = new Set(
    holdings.flatMap(([at, { letters }]) => (isAllBacks(at, letters) ? [at] : [])),
  );
  let hasChanged = false;
  for (const [place, element] of elements) {
    if (!element.matches(".room")) continue;
    const [first, last] = replay.places[place].steps;
    const isAway = replay.places[place].absences.some(([from, to]) => from < step && step < to);
    const [hidden, folded] = [step < first || last < step || isAway, isFolded(place)];
    if (hidden !== element.hidden || folded !== element.matches(".folded")) hasChanged = true;
    const rows = String(rowsOf(place));
    if (rows !== element.style.getPropertyValue("--rows")) hasChanged = true;
    element.style.setProperty("--rows", rows);
    element.hidden = hidden;
    element.classList.toggle("folded", folded);
  }
  for (const around of byId("holders").querySelectorAll(".box, .list, .cell")) {
    around.toggleAttribute("hidden", !around.querySelector(".room:not([hidden])"));
  }
  return hasChanged;
}

/** Makes the cards as large as fits. Long rows then get the height that is left. */
export function fit() {
  const holders = byId("holders");
  const scale = Math.max(innerHeight / 720, 0.8);

  /** @param {string} name @param {string} value */
  function isFittingWith(name, value) {
    holders.style.setProperty(name, value);
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = holders;
    return scrollWidth <= clientWidth && scrollHeight <= clientHeight;
  }

  /** Sets a property to its largest value that fits. @param {string} name @param {number[]} range */
  function largest(name, [fits, tooBig], unit = "") {
    while (tooBig - fits > fits / 30) {
      const value = (fits + tooBig) / 2;
      if (isFittingWith(name, value + unit)) fits = value;
      else tooBig = value;
    }
    holders.style.setProperty(name, fits + unit);
    return fits;
  }

  holders.classList.add("measuring"); // A room's size does not depend on its cards.
  holders.style.setProperty("--tall", "2");
  // The names stand above their cards, unless the cards can be larger with the names beside them.
  holders.classList.remove("names-beside");
  const above = largest("--size", [CARD_SIZES.least * scale, CARD_SIZES.most * scale], "px");
  holders.classList.add("names-beside");
  const gains = isFittingWith("--size", `${above * WORTH_A_CHANGE}px`);
  const size = gains ? largest("--size", [above, CARD_SIZES.most * scale], "px") : above;
  holders.classList.toggle("names-beside", size > above);
  holders.style.setProperty("--size", `${size}px`);
  const tall = largest("--tall", [1, TALLEST]);
  const labelHeight = 1.15 * Number.parseFloat(getComputedStyle(holders).fontSize);
  holders.classList.remove("measuring");
  return { size, tall, labelHeight };
}

/** @typedef {ReturnType<typeof fit>} Sizes */

/**
 * Returns how much smaller a holder's cards must be, to fit its room.
 * @param {number} place @param {number} count @param {Sizes} sizes
 */
export function scaleFor(place, count, { size, tall, labelHeight }) {
  const height = Math.min(tall, rowsOf(place)); // This and the gap are in cards.
  const gap = hasRowsApart.has(place) ? labelHeight / (1.4 * size) : 0;
  let best = 0;
  for (let rows = 1; rows <= TALLEST; rows++) {
    const byWidth = widthOf(place) / Math.ceil(count / rows);
    best = Math.max(best, Math.min(1, byWidth, (height - gap * (rows - 1)) / rows));
  }
  return best;
}

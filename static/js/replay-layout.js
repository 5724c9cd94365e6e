// Gives every holder of the whole run its room before the first step, so that none ever shifts.

import { holdingsAt, make, part, replay, withOwners } from "./replay-data.js";

const WIDEST = 7; // In cards. A holder that has more draws them smaller.
const DECK = { most: 40, last: 14, wide: 4 }; // A deck that is never dealt out gets less room.
const CARD_SIZES = { least: 26, most: 150 }; // In pixels, on a screen 720 high.

/** The most cards that each place ever has. A list that never has one is not drawn. */
const mostCards = new Map();
const lastCards = new Map();
for (const [place, letters] of replay.holdings) {
  if (letters) mostCards.set(place, Math.max(mostCards.get(place) ?? 0, letters.length));
  lastCards.set(place, letters.length);
}

// An empty list among holders is one too, such as a solitaire's foundation that is never begun.
const listOf = (/** @type {number} */ place) =>
  replay.places[place].name.match(/(.*)\[[^[]*\]$/)?.[1];
const listsOfHolders = new Set([...mostCards.keys()].map(listOf).filter(Boolean));
for (const place of lastCards.keys()) {
  const isBare = !mostCards.has(place) && replay.places[place].kind === "holder";
  if (isBare && listsOfHolders.has(listOf(place))) mostCards.set(place, 1);
}

/** Returns the room that a holder has, in cards. @param {number} place */
export function widthOf(place) {
  const most = mostCards.get(place) ?? 0;
  return mostCards.size > 3 && most >= DECK.most && lastCards.get(place) >= DECK.last
    ? DECK.wide
    : Math.min(most, WIDEST);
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
      replay.places.push({ ...place, kind: "box", name, class_name: `${place.function}()` });
    }
    place.owner = boxes.get(call);
  }
}

/** The element of each place that is drawn. @type {Map<number, HTMLElement>} */
export const elements = new Map();

/** @param {number} number @returns {HTMLElement} */
function elementFor(number) {
  const known = elements.get(number);
  if (known) return known;
  const place = replay.places[number];
  const element = make("div", { box: "box", holder: "room", card: "room of-one" }[place.kind]);
  if (place.kind === "box") {
    element.append(make("p", "legend"));
  } else {
    element.append(make("p", "label"), make("div", "cards"));
    element.style.setProperty("--letters", String(place.name.length));
    element.style.setProperty("--wide", String(widthOf(number)));
  }
  elements.set(number, element);
  if (place.owner !== null) elementFor(place.owner).append(element);
  return element;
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

/** Places that are never on show together share a cell, as the variables of two functions can. */
export function layOut() {
  boxRecursiveCalls();
  const sizes = new Map();
  for (const place of [...mostCards.keys()].sort((a, b) => a - b)) {
    elementFor(place);
    const outermost = withOwners(place).at(-1);
    sizes.set(outermost, (sizes.get(outermost) ?? 0) + widthOf(place));
  }
  /** @type {number[][]} */
  const cells = [];
  for (const [place, neighbors] of findNeighbors()) {
    const misfit = (/** @type {number[]} */ cell) =>
      Math.abs(sizes.get(cell[0]) - sizes.get(place));
    const isAlike = (/** @type {number} */ other) => isOneCard(other) === isOneCard(place);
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
  part("holders").append(...inOrder.map((cell) => make("div", "cell", ...cell.map(elementFor))));
}

/** Finds the largest cards at which everything fits, and returns their width in pixels. */
export function fit() {
  const holders = part("holders");
  const scale = Math.max(innerHeight / 720, 0.8);

  /** @param {boolean} isBeside Whether the names stand beside their cards, or above them. */
  function largest(isBeside) {
    holders.classList.toggle("names-beside", isBeside);
    let [fits, tooBig] = [CARD_SIZES.least * scale, CARD_SIZES.most * scale];
    while (tooBig - fits > 0.5) {
      const size = (fits + tooBig) / 2;
      holders.style.setProperty("--size", `${size}px`);
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = holders;
      if (scrollWidth > clientWidth || scrollHeight > clientHeight) tooBig = size;
      else fits = size;
    }
    return fits;
  }

  const size = largest(largest(true) > largest(false));
  holders.style.setProperty("--size", `${size}px`);
  return size;
}

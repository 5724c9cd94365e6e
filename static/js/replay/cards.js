// Draws the cards of one step, glides those that moved, and says in words what changed.

import { byId, make } from "../page.js";
import { asSeen, isCovered, isTurnedUp } from "./cover.js";
import { holdingsAt, isOwnName, placesOnShow, replay } from "./data.js";
import { elements, MOST_DRAWN, scaleFor, whose, widthOf } from "./layout.js";

/** @typedef {Map<number, import("./data.js").Holding>} Holdings */

const CLASSIC_FROM = 0.17; // Of the screen's height. A narrower card has large print.

/** The drawing of each letter. @type {Map<string | null, Element>} */
let drawings;

export function readDrawings() {
  const all = /** @type {HTMLTemplateElement} */ (byId("cards")).content.children;
  drawings = new Map([...all].map((one) => [one.getAttribute("data-letter"), one]));
  for (const letter of replay.blanks) faceOf(letter).classList.add("blank");
}

/** @param {string} letter */
const faceOf = (letter) => /** @type {HTMLElement} */ (drawings.get(letter)?.firstElementChild);
/** @param {string} letter */
export const drawCard = (letter) =>
  /** @type {HTMLElement} */ (drawings.get(letter)?.cloneNode(true));

/** @param {number} place */
export const isFolded = (place) => Boolean(elements.get(place)?.classList.contains("folded"));

/** @param {number} number @param {Holdings} holdings */
function drawNames(number, holdings) {
  const place = replay.places[number];
  const { letters = "", names = [], aliases = [] } = holdings.get(number) ?? {};
  const allNames = [place.name, ...names].join(", ");
  const ownName = aliases.find(isOwnName) ?? "";
  const others = aliases.filter((alias) => alias !== ownName);
  const also = others.length ? [" ", make("i", "alias", others.join(", "))] : [];
  const label = /** @type {HTMLElement} */ (elements.get(number)?.firstElementChild);
  if (place.kind === "box") {
    // A legend that is too long loses its end, so a player's own name comes early.
    const heading = make("b", "", `${place.class_name} ${ownName}`.trim());
    return label.replaceChildren(heading, ` ${allNames}`, ...also);
  }
  const name = make("button", "name");
  name.dataset.fold = String(number);
  name.setAttribute("aria-expanded", String(!isFolded(number)));
  // A long name may break before a dot or a bracket.
  for (const piece of allNames.split(/(?=[.[])/)) name.append(piece, make("wbr", ""));
  const owner = whose.has(number) ? [" ", make("small", "whose", whose.get(number))] : [];
  label.replaceChildren(name, ...owner, ...also);
  label.title = place.function ? `${allNames}, in ${place.function}` : allNames;
  if (isFolded(number) || letters.length > widthOf(number)) {
    const count = make("button", "count", String(letters.length));
    count.dataset.place = String(number);
    count.setAttribute("aria-label", `Spread out the ${letters.length} cards of ${place.name}`);
    label.append(count);
  }
}

/**
 * @param {number} number @param {string} letters @param {number} step
 * @param {import("./layout.js").Sizes} sizes
 */
function drawHolder(number, letters, step, sizes) {
  const element = /** @type {HTMLElement} */ (elements.get(number));
  const row = /** @type {HTMLElement} */ (element.querySelector(".cards"));
  const indexes = [...letters].map((_, index) => index);
  indexes.splice(Math.floor(MOST_DRAWN / 2), Math.max(letters.length - MOST_DRAWN, 0));
  const scale = scaleFor(number, indexes.length, sizes);
  element.style.setProperty("--scale", String(scale));
  element.classList.toggle("large", scale * sizes.size < CLASSIC_FROM * innerHeight);
  element.dataset.cards = [...letters].map((letter) => replay.codes[letter]).join(" ");

  // While the cards are covered, the row is a button that turns them.
  const verb = isTurnedUp(number) ? "Cover" : "Turn up";
  const asAButton = {
    role: "button",
    tabindex: "0",
    title: `${verb} ${replay.places[number].name}`,
  };
  for (const [name, value] of Object.entries({ ...asAButton, "data-turn": String(number) })) {
    if (isCovered()) row.setAttribute(name, value);
    else row.removeAttribute(name);
  }

  const seen = asSeen(number, letters, step);
  if (row.children.length && row.dataset.seen === seen) return;
  row.dataset.seen = seen;
  const cards = indexes.map((index) => {
    const card = drawCard(seen[index]);
    card.dataset.index = String(index);
    return card;
  });
  row.replaceChildren(...cards);
}

/** @param {number} step @param {import("./layout.js").Sizes} sizes */
export function drawTable(step, sizes) {
  const [, , table, labels] = replay.steps[step];
  const holdings = holdingsAt(table);
  const onShow = placesOnShow(holdings);
  for (const [number, element] of elements) {
    if (replay.places[number].kind === "group") continue;
    const isHolder = replay.places[number].kind !== "box";
    element.classList.toggle(isHolder ? "holder" : "owner", onShow.has(number));
    if (onShow.has(number)) {
      drawNames(number, holdings);
      if (isHolder) drawHolder(number, holdings.get(number)?.letters ?? "", step, sizes);
    } else if (element.hasAttribute("data-cards")) {
      element.removeAttribute("data-cards");
      for (const child of element.children) child.replaceChildren();
    }
  }
  drawLabels(labels);
}

/** Rings each card that has a label, and writes the label under its holder. @param {number} labels */
function drawLabels(labels) {
  for (const old of document.querySelectorAll(".pointer")) old.remove();
  for (const old of document.querySelectorAll(".pointed, .compared")) {
    old.classList.remove("pointed", "compared");
  }
  /** @type {Map<HTMLElement, string[]>} */
  const texts = new Map();
  for (const [place, index, text] of replay.labels[labels]) {
    const card = elements.get(place)?.querySelector(`[data-index="${index}"]`);
    if (!(card instanceof HTMLElement)) continue;
    card.classList.add(text ? "pointed" : "compared");
    if (text) texts.set(card, [...(texts.get(card) ?? []), text]);
  }
  const fromTheLeft = [...texts].sort(([a], [b]) => a.offsetLeft - b.offsetLeft);
  for (const [card, names] of fromTheLeft) addPointer(card, names.join(", "));
}

/** Puts a label right under a card, clear of any to its left. @param {HTMLElement} card @param {string} text */
function addPointer(card, text) {
  const row = /** @type {HTMLElement} */ (card.parentElement);
  const strip = /** @type {HTMLElement} */ (row.nextElementSibling);
  const earlier = [...strip.querySelectorAll("span")];
  const pointer = strip.appendChild(make("span", "pointer", text));
  // The strip lies under the last row, so the label of a card in a higher row is raised.
  pointer.style.top = `${card.offsetTop + card.offsetHeight - row.offsetHeight}px`;
  const neighbors = earlier.filter((one) => one.style.top === pointer.style.top);
  const least = Math.max(0, ...neighbors.map((one) => one.offsetLeft + one.offsetWidth + 4));
  const centered = card.offsetLeft + (card.offsetWidth - pointer.offsetWidth) / 2;
  const inside = Math.min(centered, strip.offsetWidth - pointer.offsetWidth);
  pointer.style.left = `${Math.max(inside, least)}px`;
  // If it runs off the right end, they all move into the room that there is on the left.
  const over = pointer.offsetLeft + pointer.offsetWidth - strip.offsetWidth;
  const shift = Math.max(0, Math.min(over, neighbors[0]?.offsetLeft ?? 0));
  for (const one of [...neighbors, pointer]) one.style.left = `${one.offsetLeft - shift}px`;
}

const cardsOnShow = () =>
  [...document.querySelectorAll(".holder [data-letter]")].map((card) => ({
    card,
    letter: card.getAttribute("data-letter"),
    holder: card.closest(".holder"),
    box: card.getBoundingClientRect(),
    index: Number(card.getAttribute("data-index")),
    follows: card.previousElementSibling?.getAttribute("data-letter"),
  }));

/** Notes where the cards lie, and returns a function that glides each to its new place. */
export function holdPlaces() {
  const before = cardsOnShow();
  return (/** @type {number} */ duration) => {
    const after = cardsOnShow();
    for (const { card, letter, holder, box, index, follows } of after) {
      const twins = before.filter((one) => one.letter === letter);
      const stays = (/** @type {(typeof before)[0]} */ old) =>
        after.some((one) => one.letter === letter && one.holder === old.holder);
      // A card came from its own holder, or from one that has lost it, or else it is a copy.
      const was =
        twins.find((one) => one.holder === holder && one.box.x === box.x) ??
        twins.find((one) => one.holder === holder) ??
        twins.find((one) => !stays(one)) ??
        twins.at(-1);
      if (!was || !box.width) continue;
      // If a whole deck glided to close a gap, nobody would see the card that had left it.
      const closesAGap = was.follows === follows && Math.abs(was.index - index) <= 1;
      if (closesAGap && was.holder === holder && holder?.querySelector(".count")) continue;
      const [x, y, scale] = [was.box.x - box.x, was.box.y - box.y, was.box.width / box.width];
      if (Math.hypot(x, y) < 2) continue;
      const start = { transform: `translate(${x}px, ${y}px) scale(${scale})`, zIndex: 2 };
      card.animate([start, { transform: "none", zIndex: 2 }], { duration, easing: "ease-in-out" });
    }
  };
}

/** Returns the cards of one row that are not in another. @param {string} row @param {string} other */
function without(row, other) {
  return [...other].reduce((left, letter) => left.replace(letter, ""), row);
}

/** @param {string} letters */
function inWords(letters) {
  if (letters.length > 8) return `${letters.length} cards`;
  return [...letters].map((letter) => faceOf(letter).getAttribute("aria-label")?.trim()).join(", ");
}

/** Says how the cards differ from those at another step. @param {number} from @param {number} step */
export function describeMoves(from, step) {
  const [before, after] = [from, step].map((one) => holdingsAt(replay.steps[one][2]));
  const sentences = [];
  for (const [place, { letters }] of after) {
    const [{ name }, old] = [replay.places[place], before.get(place)?.letters ?? ""];
    const [gained, lost] = [without(letters, old), without(old, letters)];
    const spoken = (/** @type {string} */ some) => inWords(asSeen(place, some, step));
    if (!widthOf(place)) continue;
    if (gained) sentences.push(`${name} gets ${spoken(gained)}.`);
    if (lost) sentences.push(`${name} loses ${spoken(lost)}.`);
    if (!gained && !lost && letters !== old) {
      sentences.push(`${name} has a new order: ${spoken(letters)}.`);
    }
  }
  return sentences.join(" ");
}

// Draws the cards of one step, glides those that moved, and says in words what changed.

import { byId, make } from "../page.js";
import { isOwnName, replay, withOwners } from "./data.js";
import { elements, widthOf } from "./layout.js";

/** @typedef {Map<number, import("./data.js").Holding>} Holdings */

const MOST_DRAWN = 63; // That fills three rows. A longer holder shows both its ends.
const CLASSIC_FROM = 0.17; // Of the screen's height. A narrower card has large print.

const drawings = /** @type {HTMLTemplateElement} */ (byId("cards")).content.children;
const FACES = new Map([...drawings].map((one) => [one.getAttribute("data-letter"), one]));

/** @param {string} letter */
const faceOf = (letter) => /** @type {HTMLElement} */ (FACES.get(letter)?.firstElementChild);
/** @param {string} letter */
export const drawCard = (letter) => /** @type {HTMLElement} */ (FACES.get(letter)?.cloneNode(true));

/** @param {number} place */
export const isFolded = (place) => Boolean(elements.get(place)?.classList.contains("folded"));

/** Returns how much smaller some cards must be, to fit a room so many cards wide. */
function scaleFor(/** @type {number} */ count, /** @type {number} */ wide) {
  return Math.max(...[1, 2, 3].map((rows) => Math.min(1 / rows, wide / Math.ceil(count / rows))));
}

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
  label.replaceChildren(name, ...also);
  label.title = place.function ? `${allNames}, in ${place.function}()` : allNames;
  if (isFolded(number) || letters.length > widthOf(number)) {
    const count = make("button", "count", String(letters.length));
    count.dataset.place = String(number);
    count.setAttribute("aria-label", `Spread out the ${letters.length} cards of ${place.name}`);
    label.append(count);
  }
}

/** @param {number} number @param {string} letters @param {number} cardSize */
function drawHolder(number, letters, cardSize) {
  const element = /** @type {HTMLElement} */ (elements.get(number));
  const indexes = [...letters].map((_, index) => index);
  indexes.splice(Math.floor(MOST_DRAWN / 2), Math.max(letters.length - MOST_DRAWN, 0));
  const scale = scaleFor(indexes.length, widthOf(number));
  element.style.setProperty("--scale", String(scale));
  element.classList.toggle("large", scale * cardSize < CLASSIC_FROM * innerHeight);
  const codes = [...letters].map((letter) => replay.codes[letter]).join(" ");
  if (element.dataset.cards === codes) return;
  element.dataset.cards = codes;
  const cards = indexes.map((index) => {
    const card = drawCard(letters[index]);
    card.dataset.index = String(index);
    return card;
  });
  element.querySelector(".cards")?.replaceChildren(...cards);
}

/** @param {Holdings} holdings @param {number} labels @param {number} cardSize */
export function drawTable(holdings, labels, cardSize) {
  const onShow = new Set([...holdings.keys()].filter(widthOf).flatMap(withOwners));
  for (const [number, element] of elements) {
    if (replay.places[number].kind === "group") continue;
    const isHolder = replay.places[number].kind !== "box";
    element.classList.toggle(isHolder ? "holder" : "owner", onShow.has(number));
    if (onShow.has(number)) {
      drawNames(number, holdings);
      if (isHolder) drawHolder(number, holdings.get(number)?.letters ?? "", cardSize);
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
  for (const [card, names] of [...texts].sort(([a], [b]) => a.offsetLeft - b.offsetLeft)) {
    const strip = /** @type {HTMLElement} */ (card.closest(".room")?.lastElementChild);
    const last = /** @type {HTMLElement | null} */ (strip.lastElementChild);
    const pointer = strip.appendChild(make("span", "pointer", names.join(", ")));
    const centered = card.offsetLeft + (card.offsetWidth - pointer.offsetWidth) / 2;
    const inside = Math.min(centered, strip.offsetWidth - pointer.offsetWidth);
    pointer.style.left = `${Math.max(inside, last ? last.offsetLeft + last.offsetWidth + 4 : 0)}px`;
  }
}

const cardsOnShow = () =>
  [...document.querySelectorAll(".holder [data-letter]")].map((card) => ({
    card,
    letter: card.getAttribute("data-letter"),
    holder: card.closest(".holder"),
    box: card.getBoundingClientRect(),
  }));

/** Notes where the cards lie, and returns a function that glides each to its new place. */
export function holdPlaces() {
  const before = cardsOnShow();
  return (/** @type {number} */ duration) => {
    const after = cardsOnShow();
    for (const { card, letter, holder, box } of after) {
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

/** @param {Holdings} before @param {Holdings} after */
export function describeMoves(before, after) {
  const sentences = [];
  for (const [place, { letters }] of after) {
    const [{ name }, old] = [replay.places[place], before.get(place)?.letters ?? ""];
    const [gained, lost] = [without(letters, old), without(old, letters)];
    if (!widthOf(place)) continue;
    if (gained) sentences.push(`${name} gets ${inWords(gained)}.`);
    if (lost) sentences.push(`${name} loses ${inWords(lost)}.`);
    if (!gained && !lost && letters !== old) {
      sentences.push(`${name} has a new order: ${inWords(letters)}.`);
    }
  }
  return sentences.join(" ");
}

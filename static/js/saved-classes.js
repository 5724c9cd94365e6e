// The front page lists each saved class, with links to its table and its groups.

import { forgetClass, savedClasses } from "./classes.js";
import { byId } from "./page.js";

const DECK = 52;
const USUAL_HAND = 3;
const MOST_GROUPS = 26;

const list = /** @type {HTMLElement} */ (byId("saved-classes").querySelector("ul"));

/** Writes names as an address holds them. @param {string[]} names */
const written = (names) =>
  names.map((name) => (/^"|[;,，、]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name)).join();

/** @param {string | undefined} path @param {Record<string, string>} query @param {Node | string} text */
function link(path, query, text) {
  const anchor = document.createElement("a");
  anchor.href = `${path}?${new URLSearchParams(query)}`;
  anchor.append(text);
  return anchor;
}

/** @param {import("./classes.js").SavedClass} saved */
function row({ name, players }) {
  const [size, everyone] = [players.length, { players: written(players) }];
  const cardEach = { n: "1", decks: String(Math.ceil(size / DECK)) };
  const title = Object.assign(document.createElement("b"), { textContent: name });
  const table = link(
    list.dataset.table,
    { ...everyone, ...(size * USUAL_HAND > DECK && cardEach) },
    title,
  );
  const larger = { size: String(Math.ceil(size / MOST_GROUPS)) };
  const groups = link(
    list.dataset.groups,
    { ...everyone, ...(size > 3 * MOST_GROUPS && larger) },
    "Groups",
  );
  groups.setAttribute("aria-label", `Groups for ${name}`);
  const forget = Object.assign(document.createElement("button"), { textContent: "Forget" });
  forget.setAttribute("aria-label", `Forget ${name}`);
  forget.addEventListener("click", (event) => {
    if (event.detail > 1) return; // The next class has moved up, under a double click's second half.
    forgetClass(name);
    show();
  });
  const item = document.createElement("li");
  item.append(table, groups, forget);
  return item;
}

function show() {
  list.replaceChildren(...savedClasses().map(row));
  byId("saved-classes").hidden = !list.children.length;
}

addEventListener("pageshow", show);
show();

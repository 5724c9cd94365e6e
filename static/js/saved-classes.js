// The front page lists each saved class, with links to its table and its groups.

import { byName, classNamed, replaceClass, savedClasses } from "./classes.js";
import { edit } from "./edit-class.js";
import { recall, remember } from "./memory.js";
import { byId } from "./page.js";

const DECK = 52;
const USUAL_HAND = 3;
const MOST_GROUPS = 26;
const EXACT = "Card Table class: one name on each line"; // app/classlist/roster.py knows this heading.

/** @typedef {import("./classes.js").SavedClass} SavedClass */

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

/** @param {SavedClass} saved */
function row(saved) {
  const { name, players } = saved;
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
  const text = [EXACT, ...players, ""].join("\r\n");
  const download = Object.assign(document.createElement("a"), {
    href: `data:text/plain;charset=utf-8,${encodeURIComponent(`\ufeff${text}`)}`,
    download: `${name}.txt`,
    textContent: "Download",
  });
  download.setAttribute("aria-label", `Download ${name}`);
  const forget = () => {
    remember({ forgotten: [...recall().forgotten, saved] });
    replaceClass(name);
  };
  const item = document.createElement("li");
  item.append(
    table,
    groups,
    button("Edit", name, () => edit(saved)),
    download,
  );
  item.append(button("Forget", name, forget));
  return item;
}

/** @param {SavedClass} saved */
function forgottenRow(saved) {
  const undo = () => {
    let { name } = saved;
    while (classNamed(name)) name += " (old)";
    replaceClass(undefined, { ...saved, name });
    const isAnother = (/** @type {SavedClass} */ one) =>
      JSON.stringify(one) !== JSON.stringify(saved);
    remember({ forgotten: recall().forgotten.filter(isAnother) });
  };
  const item = document.createElement("li");
  const words = Object.assign(document.createElement("span"), {
    textContent: `${saved.name} is forgotten.`,
  });
  item.append(words, button("Undo", `forgetting ${saved.name}`, undo));
  return item;
}

/** @param {string} label @param {string} name @param {() => void} action */
function button(label, name, action) {
  const made = Object.assign(document.createElement("button"), { textContent: label });
  made.setAttribute("aria-label", `${label} ${name}`);
  made.addEventListener("click", (event) => {
    if (event.detail > 1) return; // Another button is there by a double click's second half.
    action();
    if (label !== "Edit") show();
  });
  return made;
}

function show() {
  // A forgotten class keeps its place, so that no other slides under the pointer.
  const { forgotten } = recall();
  const classes = [...savedClasses(), ...forgotten].sort(byName);
  list.replaceChildren(
    ...classes.map((one) => (forgotten.includes(one) ? forgottenRow : row)(one)),
  );
  byId("saved-classes").hidden = !list.children.length;
}

for (const type of ["pageshow", "storage"]) addEventListener(type, show);
byId("editing").addEventListener("close", show);
show();

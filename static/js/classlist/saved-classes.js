// The front page lists each saved class, with links to its table and its groups.

import { recall, remember } from "../memory.js";
import { byId, dialog, ignoreSecondClick, make } from "../page.js";
import { byName, classNamed, replaceClass, savedClasses } from "./classes.js";
import { edit } from "./edit-class.js";

const DECK = 52;
const USUAL_HAND = 3;
const MOST_GROUPS = 26;
const EXACT = "Card Table class: one name on each line"; // app/teaching/classlist/roster.py knows this heading.

/** @typedef {import("./classes.js").SavedClass} SavedClass */

const list = /** @type {HTMLElement} */ (byId("saved-classes").querySelector("ul"));

/** Writes names as an address holds them. @param {string[]} names */
const written = (names) =>
  names.map((name) => (/^"|[;,，、]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name)).join();

/** @param {string} href @param {Node | string} text @param {string} label */
function link(href, text, label) {
  const anchor = Object.assign(make("a", "", text), { href });
  anchor.setAttribute("aria-label", label);
  return anchor;
}

/** @param {SavedClass} saved */
function row(saved) {
  const { name, players } = saved;
  const size = players.length;
  const everyone = new URLSearchParams({ players: written(players) });
  let table = `${list.dataset.table}?${everyone}`;
  let groups = `${list.dataset.groups}?${everyone}`;
  if (size * USUAL_HAND > DECK) table += `&n=1&decks=${Math.ceil(size / DECK)}`;
  if (size > 3 * MOST_GROUPS) groups += `&size=${Math.ceil(size / MOST_GROUPS)}`;
  const text = encodeURIComponent([`\ufeff${EXACT}`, ...players, ""].join("\r\n"));
  const download = link(`data:text/plain;charset=utf-8,${text}`, "Download", `Download ${name}`);
  download.setAttribute("download", `${name}.txt`);
  const forget = () => {
    remember({ forgotten: [...recall().forgotten, saved] });
    replaceClass(name);
    show(`Undo forgetting ${name}`);
  };
  const links = [
    link(table, make("b", "", name), name),
    link(groups, "Groups", `Groups for ${name}`),
  ];
  const editing = button("Edit", name, () => edit(saved));
  return make("li", "", ...links, editing, download, button("Forget", name, forget));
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
    show(name);
  };
  const words = make("span", "", `${saved.name} is forgotten.`);
  return make("li", "", words, button("Undo", `forgetting ${saved.name}`, undo));
}

/** @param {string} label @param {string} name @param {() => void} action */
function button(label, name, action) {
  const made = make("button", "", label);
  made.setAttribute("aria-label", `${label} ${name}`);
  made.addEventListener("click", (event) => {
    ignoreSecondClick(event);
    action();
  });
  return made;
}

/** Lists the classes afresh, and gives the focus to the control that has this label. */
function show(focused = document.activeElement?.getAttribute("aria-label")) {
  // A forgotten class keeps its place, so that no other slides under the pointer.
  const { forgotten } = recall();
  const classes = [...savedClasses(), ...forgotten].sort(byName);
  list.replaceChildren(
    ...classes.map((one) => (forgotten.includes(one) ? forgottenRow : row)(one)),
  );
  byId("saved-classes").hidden = !list.children.length;
  const controls = /** @type {HTMLElement[]} */ ([...list.querySelectorAll("a, button")]);
  controls.find((control) => control.getAttribute("aria-label") === focused)?.focus();
}

for (const type of ["pageshow", "storage"]) addEventListener(type, () => show());
byId("editing").addEventListener("close", () => show(`Edit ${dialog("editing").returnValue}`));
show();

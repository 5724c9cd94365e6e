// A saved class, with a field for each name. What is typed here is saved just as it is.

import { classNamed, replaceClass } from "./classes.js";
import { byId, dialog, pasteIntoRows, tell } from "./page.js";

const MOST_PLAYERS = 200;

const rows = byId("edited-names");
const title = /** @type {HTMLInputElement} */ (byId("edited-title"));
const emptyRow = /** @type {HTMLInputElement} */ (rows.firstElementChild);

/** The names as they were stored when the editing began. */
let asOpened = "";

/** @param {string} name */
function addRow(name) {
  const field = /** @type {HTMLInputElement} */ (emptyRow.cloneNode());
  field.value = name;
  return rows.appendChild(field);
}

/** @param {import("./classes.js").SavedClass} saved */
export function edit(saved) {
  title.value = title.defaultValue = saved.name;
  asOpened = saved.players.join("\n");
  rows.replaceChildren();
  for (const name of [...saved.players, ""]) addRow(name);
  dialog("editing").showModal();
  tell("");
}

function save() {
  const tidied = (/** @type {HTMLInputElement} */ field) => field.value.trim().replace(/\s+/g, " ");
  const name = tidied(title);
  const players = [...rows.querySelectorAll("input")].map(tidied).filter(Boolean);
  const namesake = classNamed(name)?.name ?? title.defaultValue;
  if (namesake !== title.defaultValue) return tell(`Another class is called “${namesake}”.`);
  if ((classNamed(title.defaultValue)?.players.join("\n") ?? asOpened) !== asOpened) {
    return tell("Another tab has changed this class. Cancel, and edit it again.");
  }
  if (!players.length || players.length > MOST_PLAYERS) {
    return tell(`A class has 1 to ${MOST_PLAYERS} names.`);
  }
  try {
    replaceClass(title.defaultValue, { name, players });
    dialog("editing").close();
  } catch {
    tell("This browser cannot save the class.");
  }
}

byId("editing-form").addEventListener("submit", (event) => {
  event.preventDefault();
  save();
});
rows.addEventListener("paste", (event) => pasteIntoRows(event, addRow));
byId("add-name").addEventListener("click", () => addRow("").focus());
byId("cancel-editing").addEventListener("click", () => dialog("editing").close());

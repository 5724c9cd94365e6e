// A saved class, with a field for each name. What is typed here is saved just as it is, and what
// is pasted is read by the server first.

import { byId, dialog, ignoreSecondClick, make, tell } from "../page.js";
import { classNamed, replaceClass } from "./classes.js";
import { peopleIn, takePastes } from "./paste.js";

const MOST_PLAYERS = 200;

const rows = byId("edited-names");
const title = /** @type {HTMLInputElement} */ (byId("edited-title"));
const emptyRow = /** @type {HTMLInputElement} */ (rows.firstElementChild);

/** The names as they were stored when the editing began. */
let asOpened = "";
/** The latest paste, which Save must wait for. */
let pasting = Promise.resolve();

const fields = () => [...rows.querySelectorAll("input")];
/** @param {HTMLInputElement} field */
const tidied = (field) => field.value.trim().replace(/\s+/g, " ");
const names = () => fields().map(tidied).filter(Boolean);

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
  dialog("editing").returnValue = saved.name; // It tells the list which class to go back to.
  dialog("editing").showModal();
  tell("");
}

/** @param {HTMLInputElement} field @param {import("./paste.js").Person} person */
function fill(field, { name, whole }) {
  field.value = name;
  if (field.nextElementSibling?.matches(".restore")) field.nextElementSibling.remove();
  if (!whole) return;
  const restore = make("button", "restore", "restore the rest");
  restore.setAttribute("type", "button");
  restore.setAttribute("aria-label", `Restore the rest of ${name}`);
  restore.addEventListener("click", () => {
    fill(field, { name: whole, whole: "" });
    field.focus();
  });
  field.after(restore);
}

/** Returns the field for one more student, which is the last. */
function emptyField() {
  const last = fields().at(-1);
  return last && !tidied(last) ? last : addRow("");
}

/** @param {string} text @param {HTMLInputElement} [field] The field that gets the first name. */
async function paste(text, field) {
  const others = fields().filter((one) => one !== field);
  const classmates = others.map(tidied).filter(Boolean);
  const people = await peopleIn(text, classmates);
  const named = people.filter(({ name }) => name);
  // A list that is pasted again must not double the class.
  const newcomers = named.filter(({ name }) => field || !classmates.includes(name));
  for (const [index, person] of newcomers.entries()) {
    fill(index === 0 && field ? field : emptyField(), person);
  }
  const next = emptyField();
  if (!field) next.focus();
  const skipped = named.filter((one) => !newcomers.includes(one)).map(({ name }) => name);
  const unnamed = people.length - named.length;
  const sentences = [];
  if (skipped.length) sentences.push(`In the class already, so not added: ${skipped.join("; ")}.`);
  if (unnamed)
    sentences.push(`No name was found in ${unnamed} of the rows. Type any that is missing.`);
  tell(people.length ? sentences.join(" ") : "That has no names.");
}

function save() {
  const name = tidied(title);
  const players = names();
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
    dialog("editing").close(name);
  } catch {
    tell("This browser cannot save the class.");
  }
}

byId("editing-form").addEventListener("submit", async (event) => {
  event.preventDefault();
  await pasting;
  save();
});
takePastes(rows, (text, field) => {
  pasting = pasting.then(() => paste(text, field)).catch((error) => tell(error.message));
});
byId("add-name").addEventListener("click", () => addRow("").focus());
byId("cancel-editing").addEventListener("click", () => dialog("editing").close());
for (const id of ["save-editing", "cancel-editing"])
  byId(id).addEventListener("click", ignoreSecondClick);

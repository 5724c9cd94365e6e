// On the check page, the count follows the ticks and the names follow the columns, at once.

import { recall, remember } from "../memory.js";
import { byId, fieldsOf, howLoaded } from "../page.js";
import { NOT_READ, peopleIn, takePastes } from "./paste.js";

const form = /** @type {HTMLFormElement} */ (byId("check"));
let newest = 0;

const addedFields = () =>
  [...form.querySelectorAll("input")].filter(({ name }) => name === "added");

function count() {
  const added = addedFields().filter((field) => field.value.trim()).length;
  const ticked = form.querySelectorAll(".person :checked").length + added;
  byId("count").textContent = `${ticked} ${ticked === 1 ? "player" : "players"}`;
}

/**
 * Has the server draw the form again, and returns whether it did. If this fails, nothing that is in
 * the form is lost: the server shows any new names before it seats them.
 */
async function showNames(action = "show", fields = fieldsOf("check")) {
  const mine = ++newest;
  const body = new URLSearchParams([...fields, ["do", action]]);
  const html = await fetch(form.action, { method: "POST", body })
    .then((response) => response.text())
    .catch(() => "");
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("check");
  if (!fresh || mine !== newest) return Boolean(fresh);
  const focused = document.activeElement?.id || action.replace("restore", "name");
  fresh.querySelector("#show-names")?.remove();
  form.replaceChildren(...fresh.children);
  (document.getElementById(focused) ?? byId("seat-them")).focus();
  return true;
}

form.addEventListener("change", ({ target }) =>
  target instanceof HTMLSelectElement ? showNames() : count(),
);
// A name that is typed over is surely meant to be seated.
form.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const [tick, name] = target.previousElementSibling?.children ?? [];
  if (tick instanceof HTMLInputElement) {
    tick.checked = Boolean(target.value.trim());
    name.textContent = target.value;
  }
  count();
});

function addRow() {
  const field = /** @type {HTMLInputElement} */ (addedFields()[0].cloneNode());
  field.value = "";
  field.removeAttribute("id");
  byId("add-row").before(field);
  field.focus();
  count();
}

/** Has the server read some text as if it were in Add someone. @param {string} text */
async function add(text) {
  const wasRead = await showNames("show", [...fieldsOf("check"), ["added", text]]);
  if (wasRead) byId("add-someone").focus();
  else byId("reason").textContent = NOT_READ;
}

/** @param {string} text @param {HTMLInputElement} field */
async function pasteOverName(text, field) {
  const classmates = [...form.querySelectorAll(".person :checked + .name")];
  const names = classmates.map((name) => name.textContent);
  const people = await peopleIn(text, names).catch(() => []);
  if (people.length !== 1 || !people[0].name) return add(text);
  field.value = people[0].name;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

takePastes(form, (text, field) => {
  if (field?.closest(".person")) return pasteOverName(text, field);
  if (field) field.value = "";
  add(text);
});

form.addEventListener("submit", (event) => {
  const button = /** @type {HTMLButtonElement} */ (event.submitter);
  // A browser forgets what was typed here, so the tab keeps it for Back.
  if (button.id === "seat-them") return remember({ checked: fieldsOf("check") });
  event.preventDefault();
  if (button.id === "add-row") addRow();
  else showNames(button.value);
});

// Enter in a name means that the name is finished, and not that the class is.
form.addEventListener("keydown", (event) => {
  const isText = event.target instanceof HTMLInputElement && event.target.type === "text";
  if (event.key === "Enter" && isText) event.preventDefault();
});
addEventListener("pageshow", () => {
  const paste = (/** @type {string[][]} */ fields) => new URLSearchParams(fields).get("players");
  const isSamePaste = paste(recall().checked) === paste(fieldsOf("check"));
  if (howLoaded() === "back_forward" && isSamePaste) showNames("show", recall().checked);
  count();
});
document.getElementById("show-names")?.remove();

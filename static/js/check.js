// On the check page, the count follows the ticks and the names follow the columns, at once.

import { byId } from "./page.js";

const form = /** @type {HTMLFormElement} */ (byId("check"));
let newest = 0;

const addedFields = () =>
  [...form.querySelectorAll("input")].filter(({ name }) => name === "added");

function count() {
  const added = addedFields().filter((field) => field.value.trim()).length;
  const ticked = form.querySelectorAll(".person :checked").length + added;
  byId("count").textContent = `${ticked} ${ticked === 1 ? "player" : "players"}`;
}

/** If this fails, nothing is lost: the server shows the new names before it seats them. */
async function showNames() {
  const mine = ++newest;
  const fields = /** @type {string[][]} */ ([...new FormData(form), ["do", "show"]]);
  const html = await fetch(form.action, { method: "POST", body: new URLSearchParams(fields) })
    .then((response) => response.text())
    .catch(() => "");
  const people = new DOMParser().parseFromString(html, "text/html").getElementById("people");
  if (people && mine === newest) byId("people").replaceWith(people);
  count();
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

byId("add-row").addEventListener("click", (event) => {
  event.preventDefault();
  const field = /** @type {HTMLInputElement} */ (addedFields()[0].cloneNode());
  field.value = "";
  byId("add-row").before(field);
  field.focus();
});

// Enter in a name means that the name is finished, and not that the class is.
form.addEventListener("keydown", (event) => {
  const isText = event.target instanceof HTMLInputElement && event.target.type === "text";
  if (event.key === "Enter" && isText) event.preventDefault();
});
addEventListener("pageshow", count);
document.getElementById("show-names")?.remove();

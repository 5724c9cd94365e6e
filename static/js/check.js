// On the check page, the count follows the ticks and the names follow the columns, at once.

import { byId } from "./page.js";

const form = /** @type {HTMLFormElement} */ (byId("check"));
let newest = 0;

function count() {
  const ticked = form.querySelectorAll(".person :checked").length;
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
addEventListener("pageshow", count);
document.getElementById("show-names")?.remove();

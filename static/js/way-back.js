// On every other page, the link to the table leads to the one that the teacher left.

import { latest } from "./memory.js";

function pointBack() {
  const link = document.getElementById("to-table");
  if (!(link instanceof HTMLAnchorElement)) return;
  const line = latest(link.href);
  // The groups page links to a table of its own class, and must not lead to another's.
  const players = (/** @type {string} */ address) =>
    ["players", "away"].map((key) => new URL(address).searchParams.get(key)).join("\n");
  const isOurs =
    !("ownClass" in link.dataset) || (line && players(line.link) === players(link.href));
  // The mark tells the table that this seed is not one that the teacher chose; see place.js.
  if (line && isOurs) link.href = `${line.link}#back`;
}

addEventListener("pageshow", pointBack);
addEventListener("click", pointBack); // The groups page replaces its link at each deal.

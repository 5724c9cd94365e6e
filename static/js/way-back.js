// On every other page, the link to the table leads to the one that the teacher left.

import { latest } from "./memory.js";

function pointBack() {
  const line = latest();
  // The mark tells the table that this seed is not one that she chose; see place.js.
  if (line) document.getElementById("to-table")?.setAttribute("href", `${line.link}#back`);
}

addEventListener("pageshow", pointBack);
pointBack();

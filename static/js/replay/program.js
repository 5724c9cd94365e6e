// The program's side of a replay: its code, its values and its output.

import { byId, make } from "../page.js";
import { replay } from "./data.js";

const LINES_TO_CLICK = 400; // Of the output, counted from its end.
const OUTPUT_ROWS = { least: 4, text: 6, board: 14 };

const files = /** @type {HTMLElement[]} */ ([...byId("source").children]);
const wholeOutput = replay.output.join("");
/** How many characters have been printed after each number of pieces. */
const charactersAfter = [0];
for (const piece of replay.output)
  charactersAfter.push(Number(charactersAfter.at(-1)) + piece.length);
/** @param {number} step */
const printedBy = (step) => charactersAfter[replay.steps[step][5]];

/** Returns what was printed after one step, up to another. @param {number} from @param {number} to */
export const printedBetween = (from, to) =>
  wholeOutput.substring(printedBy(from), Math.max(printedBy(from), printedBy(to)));

/** Gives the output room for the largest board that one press prints, if there is any. */
export function makeRoomForOutput() {
  let [rows, columns] = [OUTPUT_ROWS.least, 1];
  for (const [index, stop] of replay.stops.entries()) {
    const lines = printedBetween(replay.stops[index - 1] ?? 0, stop).split("\n");
    // A board is drawn with spaces or with rules, so wrapping would spoil it.
    const drawn = lines.filter((line) => /\S {2,}\S|[|│║]/.test(line));
    const isABoard = drawn.length >= 3;
    rows = Math.max(rows, Math.min(lines.length, isABoard ? OUTPUT_ROWS.board : OUTPUT_ROWS.text));
    if (isABoard) columns = drawn.reduce((most, line) => Math.max(most, line.length), columns);
  }
  byId("output").style.setProperty("--rows", String(rows));
  byId("output").style.setProperty("--columns", String(columns));
}

/** @param {number} file @param {number} line */
function markLine(file, line) {
  const source = byId("source");
  for (const [number, one] of files.entries()) one.hidden = number !== file;
  source.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const marked = files[file].querySelectorAll("li")[line - 1];
  if (!marked) return;
  marked.setAttribute("aria-current", "step");
  // The code scrolls only when the line is near an edge, so that a loop stays still.
  const [top, margin] = [marked.offsetTop - source.scrollTop, source.clientHeight / 7];
  if (top < margin || top + marked.offsetHeight > source.clientHeight - margin) {
    source.scrollTop = marked.offsetTop - source.clientHeight / 2.5;
  }
}

/** @param {number} step */
function showOutput(step) {
  const output = byId("output");
  const lines = printedBetween(0, step).match(/[^\n]*\n|[^\n]+/g) ?? [];
  const older = lines.splice(0, lines.length - LINES_TO_CLICK).join("");
  output.replaceChildren(older);
  let characters = older.length;
  for (const line of lines) {
    characters += line.length;
    output.appendChild(make("span", "", line)).dataset.characters = String(characters);
  }
  if (step === replay.steps.length - 1 && replay.error) {
    output.append(make("strong", "error", replay.error));
  }
  output.scrollTop = output.scrollHeight;
}

/** @param {number} step */
export function showProgram(step) {
  const [file, line, , , values] = replay.steps[step];
  markLine(file, line);
  byId("values").replaceChildren(
    ...replay.values[values].flatMap((one) => [make("code", "", one), " "]),
  );
  showOutput(step);
}

/**
 * Returns where a click leads: to a line of code's next run, or to where some output was printed.
 * @param {Element} clicked
 * @param {number} current
 * @returns {number | undefined}
 */
export function stepOfClick(clicked, current) {
  const steps = [...replay.steps.keys()];
  const printed = clicked.closest("#output [data-characters]")?.getAttribute("data-characters");
  if (printed) return steps.find((step) => printedBy(step) >= Number(printed));
  const item = clicked.closest("#source li");
  if (!item) return undefined;
  const file = files.findIndex((one) => one.contains(item));
  const line =
    [...files[file].querySelectorAll("li")].indexOf(/** @type {HTMLLIElement} */ (item)) + 1;
  const runs = steps.filter(
    (step) => step && replay.steps[step][0] === file && replay.steps[step][1] === line,
  );
  return runs.find((step) => step > current) ?? runs[0];
}

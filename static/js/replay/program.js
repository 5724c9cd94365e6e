// The program's side of a replay: its code and its output.

import { byId, make } from "../page.js";
import { replay } from "./data.js";

const LINES_TO_CLICK = 400; // Of the output, counted from its end.
const OUTPUT_ROWS = { least: 4, text: 6, board: 14 };

const files = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#source .file")]);
let wholeOutput = "";
/** How many characters have been printed after each number of pieces. */
let charactersAfter = [0];

export function readOutput() {
  wholeOutput = replay.output.join("");
  charactersAfter = [0];
  for (const piece of replay.output) {
    charactersAfter.push(Number(charactersAfter.at(-1)) + piece.length);
  }
  makeRoomForOutput();
}

/** @param {number} step */
const printedBy = (step) => charactersAfter[replay.steps[step][5]];

/** Returns what was printed after one step, up to another. @param {number} from @param {number} to */
export const printedBetween = (from, to) =>
  wholeOutput.substring(printedBy(from), Math.max(printedBy(from), printedBy(to)));

/**
 * Tells whether a line is part of a board. That is drawn with spaces or rules, and must not wrap.
 * @param {string[]} lines @param {number} index
 */
function isOfABoard(lines, index) {
  const isSpaced = (line = "") => / {2}\S|\t|[|│║]/.test(line);
  return isSpaced(lines[index]) && (isSpaced(lines[index - 1]) || isSpaced(lines[index + 1]));
}

/** Counts a line's columns. A tab goes on to the next multiple of eight. @param {string} line */
const columnsOf = (line) =>
  line.split("\t").reduce((width, part, at) => (at ? width - (width % 8) + 8 : 0) + part.length, 0);

/** Gives the output room for the largest board that one press prints, if there is any. */
function makeRoomForOutput() {
  let [rows, columns] = [OUTPUT_ROWS.least, 1];
  for (const [index, stop] of replay.stops.entries()) {
    const lines = printedBetween(replay.stops[index - 1] ?? 0, stop).split("\n");
    const board = lines.filter((_, at) => isOfABoard(lines, at));
    const mostRows = board.length >= 3 ? OUTPUT_ROWS.board : OUTPUT_ROWS.text;
    rows = Math.max(rows, Math.min(lines.length, mostRows));
    columns = board.reduce((most, line) => Math.max(most, columnsOf(line)), columns);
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
  byId("came-to").style.top = `${marked.offsetTop + marked.offsetHeight}px`;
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
  for (const [index, line] of lines.entries()) {
    characters += line.length;
    const span = make("span", isOfABoard(lines, index) ? "board" : "", line);
    // Many empty lines would push out of sight what a game has shown for a moment.
    span.hidden =
      index >= 2 &&
      !lines
        .slice(index - 2, index + 1)
        .join("")
        .trim();
    output.appendChild(span).dataset.characters = String(characters);
  }
  if (step === replay.steps.length - 1 && replay.error) {
    output.append(make("strong", "error", replay.error));
  }
  output.scrollTop = output.scrollHeight;
}

/** @param {number} step */
export function showProgram(step) {
  const [file, line] = replay.steps[step];
  showOutput(step); // It comes first, since it may take room from the code.
  markLine(file, line);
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

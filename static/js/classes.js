// The classes that the teacher has saved in this browser. docs/screen.md describes the format, which
// every later release must be able to open.

const KEY = "cardtable-classes";
const VERSION = 1;

/** @typedef {{ name: string, players: string[] }} SavedClass */

function stored() {
  return JSON.parse(localStorage.getItem(KEY) ?? "null") ?? { version: VERSION, classes: [] };
}

/** Returns the saved classes, or none if the browser denies its storage. @returns {SavedClass[]} */
export function savedClasses() {
  try {
    const { version, classes } = stored();
    return version === VERSION ? classes : [];
  } catch {
    return [];
  }
}

/** @param {string} name @param {SavedClass[]} replacement */
function replace(name, replacement) {
  if (stored().version !== VERSION) throw new Error("Another release saved the classes here.");
  const classes = [...savedClasses().filter((one) => one.name !== name), ...replacement];
  classes.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  if (classes.length) localStorage.setItem(KEY, JSON.stringify({ version: VERSION, classes }));
  else localStorage.removeItem(KEY);
}

/** It throws if the class cannot be stored. @param {string} name @param {string[]} players */
export const saveClass = (name, players) => replace(name, [{ name, players }]);

/** @param {string} name */
export const forgetClass = (name) => replace(name, []);

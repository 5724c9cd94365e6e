// The classes that the teacher has saved in this browser. docs/groups.md describes the format, which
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

/** @param {string} name */
const simplified = (name) => name.normalize().toLowerCase().split(/\s+/).join(" ").trim();

/** @param {SavedClass} a @param {SavedClass} b */
export const byName = (a, b) => a.name.localeCompare(b.name, undefined, { numeric: true });

/** Returns the class with a name, in any letter case. @param {string} name */
export const classNamed = (name) =>
  savedClasses().find((one) => one.name === name) ??
  savedClasses().find((one) => simplified(one.name) === simplified(name));

/**
 * Takes one class out of the storage, and puts others in. It throws if they cannot be stored.
 * @param {string | undefined} name
 * @param {SavedClass[]} replacement
 */
export function replaceClass(name, ...replacement) {
  if (stored().version !== VERSION) throw new Error("Another release saved the classes here.");
  const classes = [...savedClasses().filter((one) => one.name !== name), ...replacement];
  classes.sort(byName);
  if (classes.length) localStorage.setItem(KEY, JSON.stringify({ version: VERSION, classes }));
  else localStorage.removeItem(KEY);
}

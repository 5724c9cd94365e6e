// The tab's memory. A page framed by another site may be denied storage, and then forgets on reload.

export const memory = {
  /** @type {string[]} */
  earlier: [],
  current: "",
  guessing: false,
  letterKeys: true,
};
try {
  Object.assign(memory, JSON.parse(sessionStorage.getItem("cardtable") ?? "{}"));
} catch {}

/** @param {Partial<typeof memory>} changes */
export function remember(changes) {
  Object.assign(memory, changes);
  try {
    sessionStorage.setItem("cardtable", JSON.stringify(memory));
  } catch {}
}

// What each key asks for. A page does those of these commands that it has.

import { recall } from "./memory.js";

/** @type {Record<string, string | undefined>} */
const COMMANDS = {
  pagedown: "forward",
  arrowright: "forward",
  pageup: "backward",
  arrowleft: "backward",
  n: "newDeal",
  m: "moveCards",
  o: "answers",
  f: "fullScreen",
  b: "blank",
  ".": "blank",
  "?": "listKeys",
};

/** Returns a key's command, or "" if it has none or the letter keys are off. @param {string} key */
export function commandOf(key) {
  const isLetter = key.length === 1;
  if (isLetter && !recall().letterKeys) return "";
  return COMMANDS[key.toLowerCase()] ?? "";
}

// Each action waits for the one before it, and then reads the table as it is by then.

import { tell } from "./page.js";

/** @type {(() => unknown)[]} */
let waiting = [];

/** @param {() => unknown} action */
export async function inTurn(action) {
  if (waiting.push(action) > 1) return;
  try {
    while (waiting.length) {
      await waiting[0]();
      waiting.shift();
    }
  } catch (error) {
    waiting = [];
    tell(/** @type {Error} */ (error).message);
  }
}

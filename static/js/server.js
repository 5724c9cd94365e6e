// Asking the server for things, one at a time, and saying so when it is slow or gone.

import { byId, href, tell } from "./page.js";

const NOTICEABLE = 100; // In milliseconds, as are these.
const SLOW = 400;
const TOO_SLOW = 30_000;
const TRY_AGAIN = 1500;
const GONE =
  "The server is not answering. The table is safe. Check the Wi-Fi, or start Card Table again.";

/** @type {(() => unknown)[]} */
let waiting = [];
let isSlow = false;
let dropped = 0; // How many presses have been ignored, since the server was slow.
/** Pages that were fetched before they were wanted. @type {Map<string, Promise<string>>} */
let ready = new Map();
let watch = 0;

/**
 * Each action waits for the one before it, and then reads the table as it is by then. But once the
 * page says that the server is slow, only one may wait. More are impatience, and are dropped.
 * @param {() => unknown} action
 */
export async function inTurn(action) {
  const isImpatient = isSlow && waiting.length > 1;
  if (isImpatient) dropped += 1;
  if (isImpatient || waiting.push(action) > 1) return;
  document.body.setAttribute("aria-busy", "true");
  // A sign of waiting restyles the whole page, so a prompt answer is spared it.
  const sign = setTimeout(() => document.body.classList.add("waiting"), NOTICEABLE);
  try {
    while (waiting.length) {
      await waiting[0]();
      waiting.shift();
    }
    const presses = dropped === 1 ? "1 press was" : `${dropped} presses were`;
    if (dropped) tell(`The server was slow, so ${presses} not made.`, 6);
  } catch (error) {
    waiting = [];
    tell(/** @type {Error} */ (error).message);
  }
  dropped = 0;
  clearTimeout(sign);
  document.body.classList.remove("waiting");
  document.body.removeAttribute("aria-busy");
}

function noteSlowness() {
  isSlow = true;
  tell("Waiting for the server…");
}

/** Takes the message away once the server is back. */
function watchForServer() {
  clearTimeout(watch);
  watch = setTimeout(async () => {
    if (byId("message").textContent !== GONE) return;
    const response = await fetch(href("permalink"), { method: "HEAD" }).catch(() => null);
    if (!response?.ok) watchForServer();
    else if (byId("message").textContent === GONE) tell("");
  }, TRY_AGAIN);
}

/** Returns a page's HTML, or "" if the server does not answer. @param {string} address */
const fetchPage = (address) =>
  fetch(address, { signal: AbortSignal.timeout(TOO_SLOW) })
    .then((response) => response.text())
    .catch(() => "");

/** Has these seeded pages ready, and no others. Such a page never changes. @param {string[]} addresses */
export function fetchAhead(addresses) {
  ready = new Map(addresses.map((one) => [one, ready.get(one) ?? fetchPage(one)]));
}

/**
 * Fetches a page for the sake of one element. A refusal or a silence becomes an error.
 * @param {string} address
 * @param {string} id
 */
export async function fetchPart(address, id) {
  const timer = setTimeout(noteSlowness, SLOW);
  const early = await ready.get(address);
  const html = early?.includes(`id="${id}"`) ? early : await fetchPage(address);
  clearTimeout(timer);
  isSlow = false;
  tell("");
  const page = new DOMParser().parseFromString(html, "text/html");
  const part = page.getElementById(id);
  if (part) return part;
  watchForServer();
  const refusal = page.querySelector(".refusal");
  throw new Error(page.getElementById("reason")?.textContent ?? GONE, { cause: refusal });
}

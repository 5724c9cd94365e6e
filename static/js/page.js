// Finding things on the page, and speaking to the teacher.

export const DOUBLE_CLICK = { milliseconds: 350, pixels: 40 };
const SLOWEST_DOUBLE_CLICK = 500; // In milliseconds. Windows and macOS allow that long.

/** An element that the page is sure to have. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** A field or checkbox, if the page has it. @param {string} id */
export const input = (id) => /** @type {HTMLInputElement | null} */ (document.getElementById(id));

/** Where a link leads, if the page has it and it can be followed. @param {string} id */
export function href(id) {
  const link = document.getElementById(id);
  return link instanceof HTMLAnchorElement ? link.href : "";
}

/** The address of the table on show, with any moves that wait. place.js may shorten the link. */
export const permalink = () => byId("permalink").dataset.whole ?? href("permalink");

/** The text of a part of the wall, without any answer that is hidden. @param {Element | null} part */
export function textOnShow(part) {
  const unseen = input("reveal")?.checked === false ? ".answer" : ".until-revealed";
  if (!part || part.matches(`${unseen}, [hidden]`)) return "";
  const copy = /** @type {Element} */ (part.cloneNode(true));
  for (const one of copy.querySelectorAll(unseen)) one.replaceWith("hidden");
  return copy.textContent.trim();
}

/** @param {string} tag @param {string} className @param {...(Node | string)} contents */
export function make(tag, className, ...contents) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...contents);
  return element;
}

/** Returns what a form would send. @param {string} id */
export function fieldsOf(id) {
  const form = /** @type {HTMLFormElement} */ (byId(id));
  return /** @type {string[][]} */ ([...new FormData(form)]);
}

/** Returns how the page was loaded: "navigate", "reload" or "back_forward". */
export const howLoaded = () =>
  /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"))[0]
    ?.type;

export const prefersLessMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {KeyboardEvent | MouseEvent} event */
export const isShortcut = (event) => event.ctrlKey || event.altKey || event.metaKey;

export const blank = () => dialog("blank").showModal();

/** The links to a lesson's steps, `back` and `forward`, if a lesson is on the wall. */
export const lesson = () => document.getElementById("lesson")?.dataset;

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

export const scrolls = () => document.documentElement.scrollHeight > innerHeight + 1;

let messageTimer = 0;

/**
 * Shows a message until the next change, or for so many seconds.
 * @param {string} text
 * @param {{ id: string, label: string }} [offer] A button, for one of the actions in actions.js.
 */
export function tell(text, seconds = 0, offer = undefined) {
  // A dialog covers all else, so it has a place for messages of its own.
  const place =
    document.querySelector("dialog[open] .message, .page .share .message") ?? byId("message");
  for (const old of document.querySelectorAll("#message, .message")) old.textContent = "";
  place.textContent = text;
  if (offer) {
    const button = make("button", "button primary", offer.label);
    button.id = offer.id;
    place.append(button);
  }
  clearTimeout(messageTimer);
  if (seconds) messageTimer = setTimeout(tell, seconds * 1000, "");
}

/**
 * Keeps the second half of a double click from landing on whatever its first half uncovers.
 * @param {MouseEvent} first
 */
export function ignoreSecondClick(first) {
  const options = { capture: true, signal: AbortSignal.timeout(SLOWEST_DOUBLE_CLICK) };
  /** @param {MouseEvent} event */
  const ignore = (event) => {
    const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard || distance > DOUBLE_CLICK.pixels) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("mousedown", ignore, options);
  addEventListener("click", ignore, options);
}

/** Copies an element's text, or else leaves it selected. @param {string} id */
export async function copy(id) {
  getSelection()?.selectAllChildren(byId(id));
  try {
    await navigator.clipboard.writeText(byId(id).textContent);
    getSelection()?.removeAllRanges();
    tell("Copied.", 2);
  } catch {
    // Browsers keep the clipboard from pages that come over plain HTTP from another machine.
    tell("It is selected. Press Ctrl+C or ⌘C to copy it.", 5);
  }
}

// The table's script starts here. It turns clicks into actions, and lets no stray one through.

import {
  ACTIONS,
  changeExperiment,
  follow,
  isRefused,
  press,
  saveThisClass,
  showAnswers,
  takeRoll,
} from "./actions.js";
import { ask, askAt } from "./odds/builder.js";
import "./keys.js"; // It listens for the keys.
import { recall, remember } from "./memory.js";
import { byId, DOUBLE_CLICK, howLoaded, input, isShortcut, tell } from "./page.js";
import { arrive } from "./place.js";
import { inTurn } from "./server.js";

// Nobody shows a card in order to play it at once, so a second press of one must wait longer.
const SAME_CARD = 800;
// These change nothing that cannot be had back, and are meant to be clicked several times over.
const REPEATABLE = ["undo", "redo", "previous", "next", "add-1", "add-10", "add-100", "add-1000"];
/** What each form does, by its id. @type {Record<string, ((button: HTMLElement | null) => unknown) | undefined>} */
const FORMS = {
  ask,
  experiment: () => changeExperiment(),
  "roll-form": takeRoll,
  "saving-form": saveThisClass,
};
const ASKS = ".readings a, #new-question";

let lastClick = { time: 0, x: 0, y: 0, id: "" };

/**
 * Touch screens and whiteboards do not count their clicks as a mouse does, so time them too.
 * @param {MouseEvent} event
 * @param {string} id
 */
function isSecondClick({ detail, clientX: x, clientY: y }, id) {
  const before = lastClick;
  const canPlay = id.startsWith("card-") && !byId("table").matches(".rows");
  if (id === before.id && canPlay && Date.now() - before.time < SAME_CARD) return true;
  lastClick = { time: Date.now(), x, y, id };
  // A click with no count came from the keyboard.
  if (detail === 0 || (id === before.id && REPEATABLE.includes(id))) return false;
  const isSoon = lastClick.time - before.time < DOUBLE_CLICK.milliseconds;
  const isNear = Math.hypot(x - before.x, y - before.y) < DOUBLE_CLICK.pixels;
  return detail > 1 || (isSoon && isNear);
}

/** The buttons whose clicks have yet to be answered. @type {Set<string>} */
const pressed = new Set();

document.addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const control = /** @type {HTMLElement | null} */ (target.closest("a, button, summary, #blank"));
  if (!target.closest("#menu")) byId("menu").removeAttribute("open");
  if (!control || isShortcut(event) || event.shiftKey) return;
  const { id } = control;
  if (isSecondClick(event, id) || isRefused(control)) return event.preventDefault();
  if (control.matches(".menu > *") && !REPEATABLE.includes(id))
    byId("menu").removeAttribute("open");
  if (control instanceof HTMLAnchorElement && control.matches(ASKS)) {
    event.preventDefault();
    return inTurn(() => askAt(control.href));
  }
  if (control instanceof HTMLAnchorElement && control.matches(".refusal a")) {
    event.preventDefault();
    return inTurn(() => changeExperiment(control.href));
  }
  const makesMove = control.matches("#moves button:not([type])");
  // A link with data-says changes this deal, and is announced in those words or the server's.
  const { says } = control.dataset;
  if (!makesMove && !(id in ACTIONS) && says === undefined) return;
  event.preventDefault();
  if (!document.body.hasAttribute("aria-busy")) pressed.clear();
  if (pressed.has(id) && !REPEATABLE.includes(id)) return;
  pressed.add(id);
  if (makesMove) inTurn(() => press(id));
  else if (id in ACTIONS) ACTIONS[id]();
  else inTurn(() => document.getElementById(id) && follow(id, says || undefined));
});

document.addEventListener("submit", (event) => {
  const { id } = /** @type {HTMLFormElement} */ (event.target);
  const action = FORMS[id];
  if (!action) return;
  event.preventDefault();
  inTurn(() => action(event.submitter));
});

// Ticks that were changed count even if "Who is here?" is closed without its button.
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (!(target instanceof HTMLDetailsElement) || target.id !== "roll" || target.open) return;
    const isChanged = [...target.querySelectorAll("input")].some(
      (one) => one.checked !== one.defaultChecked,
    );
    if (isChanged) inTurn(() => target.isConnected && takeRoll());
  },
  true,
);

document.addEventListener("change", (event) => {
  const { id, checked } = /** @type {HTMLInputElement} */ (event.target);
  if (id === "letter-keys") remember({ letterKeys: checked });
  if (id === "reveal") showAnswers(checked);
  // With more than one card, the short form grows into the whole builder.
  if (id === "draw") inTurn(() => document.querySelector("div#builder") && ask(null));
});

document.addEventListener("input", ({ target }) => {
  if (target === input("class-name")) tell(""); // An offer to replace a class was for another name.
});

tell(byId("message").textContent, 10); // The server may have put a notice there.
byId("letter-keys").toggleAttribute("checked", recall().letterKeys);
addEventListener("pageshow", (event) => event.persisted && inTurn(() => arrive("back_forward")));
inTurn(() => arrive(howLoaded()));

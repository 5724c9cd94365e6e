// A table's history. Its link has the moves, and its line notes where a lesson's steps lie among them.

/**
 * @typedef {object} Step
 * @property {string} from The table just before the step.
 * @property {number} made How many moves had been made just after it.
 */

const MOST_STEPS = 60;

/** @param {string} link @param {string} key */
const parameterOf = (link, key) => new URL(link).searchParams.get(key);

/** @param {string} link */
export const movesOf = (link) => new URL(link).searchParams.getAll("move");

/** Returns how many of the moves at a link have been made. @param {string} link */
export const madeIn = (link) => Number(parameterOf(link, "at") ?? movesOf(link).length);

/** Names the table at a link, whatever moves wait there. @param {string} link */
export const madeAt = (link) =>
  [parameterOf(link, "seed"), ...movesOf(link).slice(0, madeIn(link))].join(" ");

/** Names all that the clicker can change. A panel is no part of that. @param {string} link */
export const stateOf = (link) =>
  [madeAt(link), parameterOf(link, "lesson"), parameterOf(link, "trials")].join(" ");

/** Returns a link with no more than so many moves. @param {string} link @param {number} count */
export function upToMove(link, count) {
  if (movesOf(link).length <= count) return link;
  const address = new URL(link);
  if (madeIn(link) >= count) address.searchParams.delete("at");
  address.searchParams.delete("move");
  for (const move of movesOf(link).slice(0, count)) address.searchParams.append("move", move);
  return address.href;
}

/** Returns a link with the panel that another has open. @param {string} link @param {string} other */
export function withPanelOf(link, other) {
  const [address, panel] = [new URL(link), parameterOf(other, "panel")];
  if (panel === parameterOf(link, "panel")) return link;
  address.searchParams.set("panel", panel ?? "none");
  return address.href;
}

/** Adds a step, if the lesson has taken one. @param {Step[]} steps @param {string} from @param {string} to */
export function afterGoing(steps, from, to) {
  if (parameterOf(from, "lesson") === parameterOf(to, "lesson")) return steps;
  return [...steps, { from, made: madeIn(to) }].slice(-MOST_STEPS);
}

/** Undo may take back a move from before a step. It is then gone from that step too. @param {Step[]} steps @param {number} made */
export const afterUndoing = (steps, made) =>
  steps.map((step) => (step.made > made ? { from: upToMove(step.from, made), made } : step));

// Lists the variables of the program and of each call, and marks those that have changed.

import { byId, make } from "../page.js";
import { holdingsAt, placesOnShow, replay } from "./data.js";

/** Returns each frame at a step, with the values that are not drawn as cards. @param {number} step */
function framesAt(step) {
  const [, , table, , stack] = replay.steps[step];
  const drawn = placesOnShow(holdingsAt(table));
  return replay.stacks[stack].map((frame) => {
    const [name, numbers] = replay.frames[frame];
    const values = numbers.map((number) => replay.values[number]);
    const listed = values.filter(([, , place]) => place === null || !drawn.has(place));
    return { name, texts: listed.map(([variable, text]) => `${variable} = ${text}`) };
  });
}

/** @param {number} step @param {number} earlier What differs from this step is marked. */
export function showVariables(step, earlier) {
  const before = framesAt(earlier);
  const frames = framesAt(step).map(({ name, texts }, depth) => {
    const old = before[depth]?.name === name ? before[depth].texts : [];
    const values = texts.map((text) => make("code", old.includes(text) ? "" : "changed", text));
    return make("p", "frame", make("b", "", name), ...values.flatMap((value) => [" ", value]));
  });
  byId("variables").replaceChildren(...frames);
  makeRoom(frames);
}

/**
 * If there is too much, the letters get smaller. Then the outer frames keep only what has changed.
 * @param {HTMLElement[]} frames
 */
function makeRoom(frames) {
  const panel = byId("variables");
  const isFull = () => panel.scrollHeight > panel.clientHeight + 1;
  panel.classList.remove("small");
  // The panel never shrinks, so that the code above it stays still.
  panel.style.minHeight = `min(${panel.offsetHeight}px, 28%)`;
  panel.classList.toggle("small", isFull());
  if (panel.matches(".whole")) return;
  for (const frame of frames.slice(0, -1)) frame.classList.toggle("gives-way", isFull());

  const changed = /** @type {HTMLElement[]} */ ([...panel.querySelectorAll(".changed")]);
  const [first, last] = [changed[0], changed.at(-1)];
  if (!last) return panel.scrollTo(0, panel.scrollHeight);
  const bottom = () => last.offsetTop + last.offsetHeight;
  if (bottom() - first.offsetTop > panel.clientHeight) frames.at(-1)?.classList.add("gives-way");
  panel.scrollTo(0, Math.max(first.offsetTop - 4, bottom() - panel.clientHeight));
}

// New groups are dealt before the class's eyes: the names stand in the class's order, each gets its
// card, and then they glide to their groups.

import { prefersLessMotion, scrolls } from "../page.js";

const DEAL = 900; // In milliseconds, as are these.
const LOOK = 900;
const GLIDE = 900;

function gather() {
  const felt = document.querySelector(".fits .groups:not(.with-late)");
  if (!felt || prefersLessMotion() || scrolls()) return;
  const room = felt.getBoundingClientRect();
  const members = [...felt.querySelectorAll("li")];
  const boxes = members.map((member) => member.getBoundingClientRect());
  const places = members.map(({ dataset }) => Number(dataset.number)).sort((a, b) => a - b);
  const fewest = Math.ceil(members.length / Math.floor(room.height / boxes[0].height));
  const columns = Math.min(
    Math.max(fewest, Math.floor(room.width / boxes[0].width)),
    members.length,
  );
  const rows = Math.ceil(members.length / columns);
  const gathering = { delay: DEAL + LOOK, duration: GLIDE, easing: "ease-in-out" };

  members.forEach((member, index) => {
    const number = places.indexOf(Number(member.dataset.number));
    const { left, top, width, height } = boxes[index];
    const x = room.left + (((number % columns) + 0.5) * room.width) / columns - left - width / 2;
    const y =
      room.top + ((Math.floor(number / columns) + 0.5) * room.height) / rows - top - height / 2;
    member.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { ...gathering, fill: "backwards" });
    const dealing = { delay: (number / members.length) * DEAL, duration: 200 };
    member.querySelector(".card")?.animate({ scale: [0, 1] }, { ...dealing, fill: "backwards" });
  });
  for (const pseudoElement of ["::before", null]) {
    for (const part of felt.querySelectorAll(pseudoElement ? ".group" : "h2")) {
      part.animate({ opacity: [0, 1] }, { ...gathering, pseudoElement, fill: "backwards" });
    }
  }
}

// A new deal replaces the table, which is a child of the body.
new MutationObserver(gather).observe(document.body, { childList: true });
gather();

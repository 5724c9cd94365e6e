// A paste may hold grades or notes, and the laptop may be on the projector. So any paste that is
// more than a line of plain names is veiled, until the teacher asks to see it.

const box = document.getElementById("players");
const PLAIN_NAME = /^\s*([\p{L}\p{M}'’.]+(-[\p{L}\p{M}]+)? ?){0,2}\s*$/u;

/** @param {string} text */
const isPlain = (text) =>
  !/[\n\t]/.test(text.trim()) &&
  text.split(",").every((one) => one.length < 40 && PLAIN_NAME.test(one));

function veil() {
  if (!(box instanceof HTMLTextAreaElement)) return;
  if (box.value !== box.defaultValue && !isPlain(box.value)) box.classList.add("veiled");
}

box?.addEventListener("input", (event) => {
  if (event instanceof InputEvent && event.inputType.startsWith("insertFrom")) veil();
  if (box instanceof HTMLTextAreaElement && !box.value.trim()) box.classList.remove("veiled");
});
document.getElementById("unveil")?.addEventListener("click", () => {
  box?.classList.remove("veiled");
  box?.focus();
});
addEventListener("pageshow", veil);

// Firefox 115 cannot hide the field for words until its chip is chosen. So typing chooses it.
document.querySelector("[name=only_in_words]")?.addEventListener("input", () => {
  document.getElementById("in-words")?.click();
});

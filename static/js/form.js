// A pasted table may hold grades, and the laptop may be on the projector. So it is veiled until
// the teacher clicks on it.

const box = document.getElementById("players");

function veil() {
  if (!(box instanceof HTMLTextAreaElement)) return;
  const isTable = /[\t@]|[,;].*[\d,;].*\n|[,;] ?\d/.test(box.value);
  box.classList.toggle("veiled", isTable && box.value !== box.defaultValue);
}

box?.addEventListener("input", (event) => {
  const isPaste = event instanceof InputEvent && event.inputType.startsWith("insertFrom");
  if (isPaste) veil();
  else box.classList.remove("veiled");
});
box?.addEventListener("click", () => box.classList.remove("veiled"));
addEventListener("pageshow", veil);

// Firefox 115 cannot hide the field for words until its chip is chosen. So typing chooses it.
document.querySelector("[name=only_in_words]")?.addEventListener("input", () => {
  document.getElementById("in-words")?.click();
});

// Trials can count some cards, add up her own values, or deal until a match. In the Change form,
// her latest choice wins over what is left from the trials before.

const typedIn = new WeakSet();

/** @param {string} selector */
const fieldOf = (selector) =>
  /** @type {HTMLInputElement} */ (document.querySelector(`#experiment ${selector}`));

/** @param {string} name @param {string} value */
function choose(name, value) {
  fieldOf(`[name=${name}][value=${value}]`).checked = true;
}

/** Changes a field, unless she has typed in it. @param {string} name @param {string} text */
function replaceOld(name, text) {
  const field = fieldOf(`[name=${name}]`);
  if (!typedIn.has(field)) field.value = text;
}

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.closest("#experiment")) return;
  typedIn.add(target);
  const { name, value } = target;
  if (name === "event") {
    choose("score", "matches");
    replaceOld("values", "");
  } else if (name === "values") {
    choose("score", value ? "values" : "points");
    choose("until", "no");
    replaceOld("event", "");
  } else if (name === "score") {
    choose("until", "no");
    if (value !== "values") replaceOld("values", "");
  } else if (name === "until" && value === "yes") {
    replaceOld("values", "");
    replaceOld("n", "1");
  }
});

// Text that is pasted into a name's field may hold grades or notes. So it never reaches the field.
// The server reads it, and the field gets the name alone.

/**
 * @typedef {object} Person
 * @property {string} name It is empty if none was found.
 * @property {string} whole The name with what was held back, if anything was.
 */

export const NOT_READ = "That was not added, since the server is not answering. Type it instead.";

/**
 * Calls `take` for each paste or drop into one of the fields, with the field and the text that it
 * would have. A list is no part of the name that is there already, so it comes with no field.
 * @param {HTMLElement} fields An element that holds them.
 * @param {(text: string, field?: HTMLInputElement) => void} take
 */
export function takePastes(fields, take) {
  /** @param {Event} event @param {DataTransfer | null} data */
  function intercept(event, data) {
    const field = event.target;
    const pasted = data?.getData("text") ?? "";
    if (!(field instanceof HTMLInputElement) || field.type !== "text" || !pasted.trim()) return;
    event.preventDefault();
    if (/[\n\t]/.test(pasted.trim())) return take(pasted);
    const before = field.value.slice(0, field.selectionStart ?? 0);
    const after = field.value.slice(field.selectionEnd ?? 0);
    take(before + pasted.replace(/\s+/g, " ") + after, field);
  }
  fields.addEventListener("paste", (event) => intercept(event, event.clipboardData));
  fields.addEventListener("drop", (event) => intercept(event, event.dataTransfer));
}

/**
 * Returns the people in some text that is added to a class. It throws if the text cannot be read.
 * @param {string} text
 * @param {string[]} classmates
 * @returns {Promise<Person[]>}
 */
export async function peopleIn(text, classmates) {
  const body = new URLSearchParams([["players", text]]);
  for (const name of classmates) body.append("classmates", name);
  const reader = document.querySelector("[data-reader]")?.getAttribute("data-reader") ?? "";
  const answer = await fetch(reader, { method: "POST", body })
    .then((response) => response.json())
    .catch(() => ({ error: NOT_READ }));
  if (answer.error) throw new Error(answer.error);
  return answer.people;
}

// Finding things on the page, and speaking to the teacher.

/** An element that every table has. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Where a link leads, if the page has it. @param {string} id */
export function href(id) {
  const link = document.getElementById(id);
  return link instanceof HTMLAnchorElement ? link.href : "";
}

/** A field or checkbox, if the page has it. @param {string} id */
export const input = (id) => /** @type {HTMLInputElement | null} */ (document.getElementById(id));

export const scrolls = () => document.documentElement.scrollHeight > innerHeight + 1;

let messageTimer = 0;

/** Shows a message until the next change, or for so many seconds. @param {string} text */
export function tell(text, seconds = 0) {
  byId("message").textContent = text;
  clearTimeout(messageTimer);
  if (seconds) messageTimer = setTimeout(tell, seconds * 1000, "");
}

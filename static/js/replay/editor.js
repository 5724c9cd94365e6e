// Changes a replay's program in the page. The server runs it in the sandbox.

import { byId, howLoaded } from "../page.js";
import { sendAnswer } from "./answers.js";

const INDENT = "    ";
const WAIT = 2000; // In milliseconds, before a page that is setting up asks again.
const A_NOTEBOOK = "The page runs no notebooks. Paste its code here, or use the command watch.";
const NO_SERVER = "Card Table is not answering. Your program is still here, so try again soon.";

const editor = /** @type {HTMLFormElement} */ (byId("editor"));
const code = /** @type {HTMLTextAreaElement} */ (byId("code"));
const address = new URLSearchParams(location.search);
const program = address.get("code") ?? address.get("program");
const draftKey = `cardtable-draft ${program}`;

/** The tab keeps what she has typed and not run, so that a reload, Back or a lost server cannot lose it. */
function keepDraft() {
  const isOpen = !editor.hidden;
  document.body.classList.toggle("is-changed", code.value !== code.defaultValue);
  try {
    sessionStorage.setItem(
      draftKey,
      JSON.stringify({ of: code.defaultValue, text: code.value, isOpen }),
    );
  } catch {} // A sandboxed frame has no storage.
}

function dropDraft() {
  try {
    sessionStorage.removeItem(draftKey);
  } catch {}
}

/** The program that is about to run may have been on the wall before. @param {string} text */
function dropDraftsOf(text) {
  try {
    const keys = Object.keys(sessionStorage).filter((key) => key.startsWith("cardtable-draft "));
    for (const key of keys) {
      if (JSON.parse(sessionStorage[key]).of === text) sessionStorage.removeItem(key);
    }
  } catch {}
}

function restoreDraft() {
  if (program === "own" && howLoaded() === "navigate") dropDraft(); // It may be the next student.
  try {
    const draft = JSON.parse(sessionStorage.getItem(draftKey) ?? "null");
    // What the server has just sent back with a refusal is newer.
    if (!draft || (!program && !editor.hidden)) return;
    code.value = draft.text;
    if (draft.isOpen && draft.text !== code.defaultValue) editor.hidden = false;
    keepDraft();
  } catch {}
}

/** @param {boolean} isOpen */
function showEditor(isOpen) {
  editor.hidden = !isOpen;
  byId("source").hidden = isOpen;
}

/** Opens the editor with the caret on the marked line. */
function edit() {
  const lines = [...document.querySelectorAll("#source li")];
  const marked = Math.max(
    lines.findIndex((line) => line.hasAttribute("aria-current")),
    0,
  );
  showEditor(true);
  const caret = code.value.split("\n", marked + 1).join("\n").length;
  code.setSelectionRange(caret, caret);
  code.focus();
  code.scrollTop = ((marked - 3) * code.scrollHeight) / lines.length;
  keepDraft();
}

/** Types over the selection, in a way that Ctrl+Z can undo. @param {string} text */
const type = (text) => document.execCommand(text ? "insertText" : "delete", false, text);

/** @param {boolean} isOutward */
function indent(isOutward) {
  const { value, selectionStart, selectionEnd } = code;
  if (!isOutward && selectionStart === selectionEnd) return type(INDENT);
  const start = value.slice(0, selectionStart).lastIndexOf("\n") + 1;
  const end = `${value}\n`.indexOf("\n", Math.max(selectionEnd - 1, selectionStart));
  const lines = value.slice(start, end);
  const changed = isOutward
    ? lines.replace(/^( {1,4}|\t)/gm, "")
    : lines.replace(/^(?=.)/gm, INDENT);
  if (changed === lines) return;
  code.setSelectionRange(start, end);
  type(changed);
  const caret = Math.max(start, selectionStart + changed.length - lines.length);
  if (selectionStart < selectionEnd) code.setSelectionRange(start, start + changed.length);
  else code.setSelectionRange(caret, caret);
}

function newLine() {
  const line = code.value.slice(0, code.selectionStart).split("\n").pop() ?? "";
  const indentation = line.match(/^[ \t]*/)?.[0] ?? "";
  const step = indentation.includes("\t") ? "\t" : INDENT;
  type(`\n${indentation}${line.trimEnd().endsWith(":") ? step : ""}`);
}

code.addEventListener("input", () => keepDraft());
code.addEventListener("keydown", (event) => {
  if (event.isComposing || !["Enter", "Tab", "Escape"].includes(event.key)) return;
  event.preventDefault();
  if (event.key === "Escape") byId("run").focus();
  else if (event.key === "Tab") indent(event.shiftKey);
  else if (event.ctrlKey || event.metaKey) editor.requestSubmit();
  else newLine();
});

/** @param {string} text */
function replaceAll(text) {
  code.focus();
  code.select();
  type(text);
}

byId("file").addEventListener("change", async ({ target }) => {
  const picker = /** @type {HTMLInputElement} */ (target);
  const file = picker.files?.[0];
  const bytes = await file?.arrayBuffer();
  picker.value = "";
  byId("trouble").textContent = file?.name.endsWith(".ipynb") ? A_NOTEBOOK : "";
  if (byId("trouble").textContent) return;
  try {
    replaceAll(new TextDecoder("utf-8", { fatal: true }).decode(bytes).replaceAll("\r\n", "\n"));
  } catch {
    byId("trouble").textContent = "That file is not text in UTF-8. Save it so, or paste it here.";
  }
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  if (target.id === "edit") edit();
  if (target.id === "revert") replaceAll(code.defaultValue);
  if (target.id === "close-editor") {
    showEditor(false);
    keepDraft();
    byId("edit").focus();
  }
  if (target instanceof HTMLAnchorElement && target.id === "share") {
    target.hash = `step=${/** @type {HTMLInputElement} */ (byId("position")).value}`;
  }
  if (target.id === "save") {
    const shown = editor.hidden ? code.defaultValue : code.value; // So it needs no server.
    target.setAttribute("href", URL.createObjectURL(new Blob([shown])));
  }
});

// A form goes only if the server answers, or else the browser's error would take the page away.
document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  try {
    if (form !== editor) return await sendAnswer(form);
    await fetch(editor.action, { method: "OPTIONS" });
    dropDraft();
    dropDraftsOf(code.value);
    editor.submit();
  } catch {
    byId("trouble").textContent = NO_SERVER;
  }
});

// Back may bring the page as it was left, with the program that was run from it in the editor.
addEventListener("pageshow", (event) => event.persisted && location.reload());

restoreDraft();
showEditor(!editor.hidden);
if (editor.hasAttribute("data-is-waiting")) setTimeout(() => location.reload(), WAIT);
else if (!editor.hidden) code.focus();

// What the tab remembers: the tables that it has shown, whether letters are keys, the fields of
// the class that was last checked, and the saved classes that can still be brought back.

/**
 * A line of play, as it was left. Its link has all its moves, the undone ones too.
 * @typedef {object} Line
 * @property {number} id
 * @property {string} link
 * @property {boolean} fixed Whether its seed goes in the address bar, so that a reload keeps it.
 * @property {number} [prepared] How many moves it had, when it was prepared.
 * @property {import("./steps.js").Step[]} [steps] Where a lesson's steps lie among its moves.
 * @property {number} [lost] The id of the line that it replaced, by a reload or a new deal.
 * @property {string} [start] How it stood then. There, Page Up brings the other line back.
 * @property {boolean} [isUntouched] Whether a reload made it, and nothing has been done to it.
 * @property {string} [entry] Which entry of the browser's history last showed it.
 * @property {boolean} [playsOn] Whether the clicker may go past the end of a prepared game or a row.
 * @property {number} [shown] Higher for a line that was on show later.
 */

const EARLIER_DEALS = 20;
const MOST_LINES = 200; // A deal has a line for each time that undone moves were replaced.

// A page framed by another site may be denied storage. It then has only this, until it is left.
const memory = {
  lines: /** @type {Line[]} */ ([]),
  letterKeys: true,
  checked: /** @type {string[][]} */ ([]),
  forgotten: /** @type {import("./classlist/classes.js").SavedClass[]} */ ([]),
};

// Firefox gives a page that Back has woken an old copy of the storage itself. But a message that
// reaches a sleeping page makes a browser drop that page, and load it anew when it is next wanted.
const sleepers = openChannel();
sleepers?.addEventListener("message", () => {});

function openChannel() {
  try {
    return new BroadcastChannel("cardtable");
  } catch {} // Firefox has none where storage is blocked, and then needs none.
}

/** Frames on one page share their storage, so each is known by its place. @param {Window} frame @returns {string} */
function placeOf(frame) {
  if (frame === frame.parent) return "";
  const siblings = Array.from({ length: frame.parent.length }, (_, index) => frame.parent[index]);
  return `${placeOf(frame.parent)}/${siblings.indexOf(frame)}`;
}
const KEY = `cardtable${placeOf(window)}`;

/** Reads afresh each time: a page that Back has woken would hold an old copy. */
export function recall() {
  try {
    Object.assign(memory, JSON.parse(sessionStorage.getItem(KEY) ?? "{}"));
  } catch {}
  return memory;
}

/** @param {Partial<typeof memory>} changes */
export function remember(changes) {
  Object.assign(recall(), changes);
  sleepers?.postMessage("changed");
  try {
    sessionStorage.removeItem(KEY); // If it is full, it must not keep an old copy.
    sessionStorage.setItem(KEY, JSON.stringify(memory));
  } catch {}
}

/** @param {Line[]} lines */
const latestFirst = (lines) => [...lines].sort((a, b) => (b.shown ?? 0) - (a.shown ?? 0));

/** @param {string} link */
export const seedOf = (link) => new URL(link, location.href).searchParams.get("seed");

/** The tables and the groups each have a list of their own. @param {string} link */
function linesLike(link) {
  const page = (/** @type {string} */ address) => new URL(address).pathname;
  return recall().lines.filter((line) => page(line.link) === page(link));
}

/** The line that was last on show at a link's page. @param {string} link @returns {Line | undefined} */
export const latest = (link) => latestFirst(linesLike(link))[0];

/**
 * A line as it now stands or, with a step of -1 or 1, its neighbor.
 * @param {Line} line
 * @returns {Line | undefined}
 */
export function find(line, step = 0) {
  const lines = linesLike(line.link);
  const index = lines.findIndex(({ id }) => id === line.id);
  return index < 0 ? undefined : lines[index + step];
}

/** @param {number | undefined} id */
export const lineWith = (id) => recall().lines.find((line) => line.id === id);

/** @param {Line[]} lines */
function latestDeals(lines) {
  const recent = latestFirst(lines).slice(0, MOST_LINES);
  const seeds = [...new Set(recent.map(({ link }) => seedOf(link)))].slice(0, EARLIER_DEALS + 1);
  return recent.filter(({ link }) => seeds.includes(seedOf(link)));
}

/**
 * Notes that a line is on show. A new one goes right after the one before it on the screen, so
 * that Previous deal leads back there. Only the deals that were shown longest ago are forgotten,
 * and those that nobody touched are counted apart, so that reloads push no played deal out.
 * @param {Line} line
 */
export function keep(line) {
  const lines = linesLike(line.link);
  const others = memory.lines.filter((one) => !lines.includes(one));
  const [last] = latestFirst(lines);
  const index = lines.findIndex(({ id }) => id === line.id);
  const kept = { ...line, shown: (last?.shown ?? 0) + 1 };
  if (index >= 0) lines[index] = kept;
  else lines.splice(lines.indexOf(last) + 1, 0, kept);

  const untouched = lines.filter((one) => one.isUntouched);
  const recent = [untouched, lines.filter((one) => !one.isUntouched)].flatMap(latestDeals);
  const staying = lines.filter((one) => recent.includes(one));
  remember({ lines: [...others, ...staying] });
}

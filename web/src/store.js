// The reader's work, one record to a key, so that two tabs never overwrite each other's cells.
import { KEY_PREFIX } from "./site.js";

const FORMAT = 1;

/** Records that the browser refused. They last as long as the page. @type {Map<string, Work>} */
const unkept = new Map();
/** Sends "change" for work done in this tab, and "outside" for work done in another. */
export const changes = new EventTarget();

/** @param {string} key @returns {Work | undefined} */
export function read(key) {
  try {
    const work = unkept.get(key) ?? JSON.parse(localStorage.getItem(KEY_PREFIX + key) ?? "null");
    return typeof work?.format === "number" ? work : undefined;
  } catch {
    return undefined;
  }
}

/** Fields that are not named stay as they are. @param {string} key @param {Partial<Work>} fields */
export function update(key, fields) {
  const work = { format: FORMAT, ...read(key), ...fields };
  try {
    localStorage.setItem(KEY_PREFIX + key, JSON.stringify(work));
    unkept.delete(key);
  } catch {
    unkept.set(key, work);
  }
  changes.dispatchEvent(new Event("change"));
}

/** @param {string} key */
export function remove(key) {
  unkept.delete(key);
  if (read(key)) localStorage.removeItem(KEY_PREFIX + key);
  changes.dispatchEvent(new Event("change"));
}

/** @param {string} key */
export function isUnkept(key) {
  return unkept.has(key);
}

/** @param {string} start */
export function keysStarting(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX + start));
    return keys.sort().map((key) => key.slice(KEY_PREFIX.length));
  } catch {
    return [];
  }
}

const changedOutside = () => changes.dispatchEvent(new Event("outside"));
addEventListener("storage", changedOutside);
addEventListener("pageshow", ({ persisted }) => persisted && changedOutside());

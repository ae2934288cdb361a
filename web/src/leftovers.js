// Edits of cells that a new edition has rewritten. They have no cell to go back to, but are kept.
import { button, element, part } from "./dom.js";
import { cellKey } from "./keys.js";
import * as store from "./store.js";

export const LEFT_OVER = "You edited a cell that this edition has since changed. Your version:";

/** @param {{key: string}[]} cells Those of this edition. */
export function leftovers(cells) {
  return store
    .keysStarting(cellKey(""))
    .filter((key) => !cells.some((cell) => cell.key === key))
    .map((key) => ({ key, text: store.read(key)?.text ?? "" }))
    .filter(({ text }) => text);
}

/** @param {{key: string}[]} cells Those of this edition. */
export function showLeftovers(cells) {
  for (const { key, text } of leftovers(cells)) {
    const discard = button("Discard", () => {
      store.remove(key);
      note.remove();
    });
    const code = Object.assign(element("pre", "", text), { tabIndex: 0 });
    const controls = element("div", "live-controls", discard);
    const note = element(
      "div",
      "live-note live-leftover",
      element("p", "", LEFT_OVER),
      code,
      controls,
    );
    part(document, ".launch-links").after(note);
  }
}

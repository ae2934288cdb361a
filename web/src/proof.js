// A proof: a text box, and the reader's own word that it meets the rubric.
import { NOT_KEPT } from "./cell.js";
import { part } from "./dom.js";
import * as store from "./store.js";

export class Proof {
  /** @param {HTMLElement} root @param {string} key */
  constructor(root, key) {
    this.root = root;
    this.key = key;
    this.id = root.dataset.cell ?? "";
    this.field = /** @type {HTMLTextAreaElement} */ (part(root, "textarea"));
    this.tick = /** @type {HTMLInputElement} */ (part(root, "input"));
    if (this.field.value || this.tick.checked) this.act();
    this.#restore();
    store.changes.addEventListener("outside", () => this.#restore());
  }

  /** Whatever the reader does to a proof, it is kept. */
  act() {
    const [text, solved] = [this.field.value, this.tick.checked];
    if (text || solved) store.update(this.key, { text, solved });
    else store.remove(this.key);
    part(this.root, ".live-status").textContent = store.isUnkept(this.key) ? NOT_KEPT : "";
  }

  #restore() {
    const { text = "", solved = false } = store.read(this.key) ?? {};
    if (this.field.value !== text) this.field.value = text;
    this.tick.checked = solved;
  }
}

// A cell's code. It starts as the book's listing or a plain text box, and becomes an editor.
import { element, part } from "./dom.js";
import { onDemand } from "./site.js";

/** @type {() => Promise<typeof import("./editor.js")>} */
const loadEditor = onDemand("editor.js");

export class CodeBox {
  /** @type {import("./editor.js").Editor | undefined} */
  #editor;
  #blamed = 0;
  #composing = false;

  /**
   * @param {HTMLElement} holder
   * @param {{onEdit: () => void, onRun: () => void}} handlers
   */
  constructor(holder, handlers) {
    this.holder = holder;
    this.handlers = handlers;
    /** @type {string} */
    this.original =
      this.#field?.defaultValue ?? (part(holder, "pre").textContent ?? "").replace(/\n$/, "");
    this.label = this.#field?.getAttribute("aria-label") ?? "This cell's code";
    // A touch keyboard would lose the word that it is composing if the box changed under it.
    holder.addEventListener("compositionupdate", () => (this.#composing = true));
    holder.addEventListener("compositionend", () => {
      this.#composing = false;
      setTimeout(() => this.upgrade());
    });
  }

  get #field() {
    return this.holder.querySelector("textarea");
  }

  get code() {
    return this.#editor?.code ?? this.#field?.value ?? this.original;
  }

  set code(code) {
    if (code === this.code) return;
    if (this.#editor) this.#editor.code = code;
    else this.#makeField().value = code;
    this.fit();
  }

  fit() {
    if (this.#field) this.#field.rows = this.code.split("\n").length;
  }

  /** Takes the focus at once, as a touch keyboard requires, and then fetches the editor. */
  open() {
    if (this.#editor) return this.#editor.view.focus();
    this.#makeField().focus();
    this.fit();
    this.upgrade();
  }

  /** If the editor cannot be fetched, the text box goes on working. */
  async upgrade() {
    const module = await loadEditor().catch(() => undefined);
    const field = this.#field;
    if (!module || !field || this.#composing) return;
    const focused = document.activeElement === field;
    this.#editor = new module.Editor({ code: field.value, label: this.label, ...this.handlers });
    this.holder.replaceChildren(this.#editor.view.dom);
    this.#editor.blame(this.#blamed);
    if (focused) this.#editor.focus(field.selectionStart, field.selectionEnd);
  }

  /** @param {number} line From 1; 0 clears the mark. */
  blame(line) {
    this.#blamed = line;
    this.#editor?.blame(line);
  }

  #makeField() {
    if (this.#field) return this.#field;
    const field = element("textarea", "live-code", this.original);
    const attributes = { spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
    for (const [name, value] of Object.entries(attributes)) field.setAttribute(name, value);
    field.setAttribute("aria-label", this.label);
    field.dataset.action = "edit";
    this.holder.replaceChildren(field);
    return field;
  }
}

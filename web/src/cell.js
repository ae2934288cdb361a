// One code cell on the page: its code, its buttons, its output, and what is kept of it.
import { CodeBox } from "./code-box.js";
import { button, element, part } from "./dom.js";
import { resetKey } from "./keys.js";
import { appendOutput } from "./outputs.js";
import * as store from "./store.js";

export const NOT_KEPT =
  "This browser will not store your work, so it is lost when you leave the page. " +
  "To keep it, download the notebook or copy your code.";

/** Sends "edit" when its code changes, "run" and "stop" when the reader asks for those. */
export class Cell extends EventTarget {
  /** The edits that its output was made with: see `Notebook.basis`. */
  basis = "[]";
  /** Whether its output is that of a run which reached its end. */
  finished = true;
  /** The basis of the kept verdict that was last shown. */
  #verdictBasis = "";
  #stopButton = button("Stop", () => this.#send("stop"));
  #resetButton = button("Reset", () => this.#resetOrUndo());
  #storageNote = element("p", "live-note", NOT_KEPT);
  #staleNote = element("p", "live-note live-stale");
  /** @type {Node[]} */
  #storedOutputs;

  /** @param {HTMLElement} root @param {string} key Where its work is kept. */
  constructor(root, key) {
    super();
    this.root = root;
    this.key = key;
    this.id = root.dataset.cell ?? "";
    this.exercise = root.dataset.exercise;
    this.draws = !root.matches(".live");
    this.booksReaches = root.dataset.reaches?.split(" ") ?? [];
    this.box = new CodeBox(part(root, ".cell_input"), {
      onEdit: () => this.#edited(),
      onRun: () => this.#send("run"),
    });
    this.area = part(root, ".cell_output") ?? root.appendChild(element("div", "cell_output"));
    this.#storedOutputs = Array.from(this.area.children);
    this.#staleNote.hidden = true;
    this.area.before(this.#staleNote);
    if (this.draws) return;
    this.area.setAttribute("aria-live", "polite");
    this.#stopButton.hidden = true;
    part(root, "[data-action=run]").after(this.#stopButton, this.#resetButton);
    part(root, ".live-controls").after(this.#storageNote);
    // What was typed while this script was on its way is newer than what was kept.
    if (this.isEdited) this.#edited();
    this.restore();
  }

  /** What Reset threw away, until the next edit. */
  get #beforeReset() {
    return store.read(resetKey(this.key));
  }

  set #beforeReset(work) {
    if (work) store.update(resetKey(this.key), work);
    else if (this.#beforeReset) store.remove(resetKey(this.key));
  }

  get isEdited() {
    return this.box.code !== this.box.original;
  }

  /** The later cells that depend on this one, in the book or since it was edited. */
  get reaches() {
    return [...this.booksReaches, ...(store.read(this.key)?.reaches ?? [])];
  }

  /** @param {string} action */
  act(action) {
    if (action === "run") this.#send("run");
    else if (action === "edit") this.box.open();
    else if (action === "typed") {
      this.#edited();
      this.box.fit();
      this.box.upgrade();
    }
  }

  /** Shows what is kept, which another tab may have changed. */
  restore() {
    const work = store.read(this.key);
    this.box.code = work?.text ?? this.box.original;
    if (work?.feedback && work.basis && work.basis !== this.#verdictBasis && !this.isBusy) {
      this.#verdictBasis = work.basis;
      this.clear(work.basis);
      this.show(work.feedback);
      this.finished = true;
    }
    this.#showState();
  }

  /** @param {...(Node | string)} words */
  say(...words) {
    part(this.root, ".live-status").replaceChildren(...words);
  }

  get isBusy() {
    return !this.#stopButton.hidden;
  }

  set isBusy(busy) {
    if (document.activeElement === this.#stopButton) part(this.root, "[data-action=run]").focus();
    this.#stopButton.hidden = !busy;
  }

  /** Makes room for the output of a new run. @param {string} basis */
  clear(basis) {
    this.basis = basis;
    this.finished = false;
    this.area.replaceChildren();
    this.box.blame(0);
  }

  /** @param {Output} output */
  show(output) {
    appendOutput(this.area, output);
  }

  /** @param {Output} output */
  keepVerdict(output) {
    if (!this.isEdited) return;
    this.#verdictBasis = this.basis;
    const solved = output.verdict === "RIGHT";
    store.update(this.key, { text: this.box.code, solved, feedback: output, basis: this.basis });
    this.#showState();
  }

  /** @param {string} basis What its output would be made with now. */
  markIfStale(basis) {
    this.#staleNote.hidden = basis === this.basis || !this.area.children.length;
    this.#staleNote.textContent = this.#staleNote.hidden
      ? ""
      : this.draws
        ? "Out of date: this figure was drawn before you edited code that it depends on. " +
          "To redraw it, download the notebook with your work."
        : "Out of date: code that this output depends on has changed. Run the cell again.";
    this.root.classList.toggle("is-stale", !this.#staleNote.hidden);
  }

  #keep() {
    if (this.isEdited) store.update(this.key, { text: this.box.code });
    else store.remove(this.key);
  }

  #edited() {
    this.#beforeReset = undefined;
    this.#keep();
    this.#showState();
    this.#send("edit");
  }

  #resetOrUndo() {
    const undone = this.#beforeReset;
    this.#beforeReset = undone ? undefined : store.read(this.key);
    if (undone) store.update(this.key, undone);
    else store.remove(this.key);
    if (this.isBusy) this.#send("stop");
    this.#verdictBasis = "";
    this.clear("[]");
    this.area.append(...this.#storedOutputs);
    this.finished = true;
    this.say();
    this.restore();
    this.#send("edit");
  }

  #showState() {
    this.#resetButton.textContent = this.#beforeReset ? "Undo reset" : "Reset";
    this.#resetButton.hidden = !this.isEdited && !this.#beforeReset;
    this.#storageNote.hidden = !store.isUnkept(this.key);
  }

  /** @param {string} type */
  #send(type) {
    this.dispatchEvent(new Event(type));
  }
}

// Cells that share their names: running one, and knowing which outputs an edit has made stale.
import * as python from "./python.js";
import { Run } from "./run.js";
import * as store from "./store.js";

/** @typedef {import("./cell.js").Cell} Cell */

const PAUSE_IN_TYPING = 400; // milliseconds

export class Notebook {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #surveyTimer;

  /** @param {Cell[]} cells In the order of the page. */
  constructor(cells) {
    this.cells = cells;
    for (const cell of cells) {
      cell.addEventListener("edit", () => this.#edited());
      cell.addEventListener("run", () => this.#run(cell));
      cell.addEventListener("stop", () => python.stop());
    }
    store.changes.addEventListener("outside", () => {
      for (const cell of cells) if (!cell.draws) cell.restore();
      this.#markStale();
    });
    this.#markStale();
  }

  /**
   * The edited code that a cell's output depends on, as text to compare.
   * @param {Cell} cell
   * @param {PythonRequest["cells"]} codes
   */
  basis(cell, codes = this.codes()) {
    const edits = codes.filter(({ code, original }, index) => {
      const other = this.cells[index];
      return code !== original && (other === cell || other.reaches.includes(cell.id));
    });
    return JSON.stringify(edits.map(({ code }) => code));
  }

  codes() {
    return this.cells.map(({ id, box, draws }) => {
      return { id, code: box.code, original: box.original, draws };
    });
  }

  #markStale() {
    const codes = this.codes();
    for (const cell of this.cells) cell.markIfStale(this.basis(cell, codes));
  }

  /** An edit can tie new cells to the edited one. Asking which also starts Python in good time. */
  #edited() {
    for (const cell of this.cells) if (!cell.draws && !cell.isBusy) cell.say();
    this.#markStale();
    clearTimeout(this.#surveyTimer);
    this.#surveyTimer = setTimeout(() => {
      python.ask(
        () => ({ cells: this.codes() }),
        (message) => message.type === "reaches" && this.#learn(message.reaches),
      );
    }, PAUSE_IN_TYPING);
  }

  /** @param {Record<string, string[]>} reaches */
  #learn(reaches) {
    for (const cell of this.cells.filter(({ isEdited }) => isEdited)) {
      store.update(cell.key, { reaches: reaches[cell.id] });
    }
    this.#markStale();
  }

  /** @param {Cell} target */
  async #run(target) {
    if (target.isBusy) return;
    clearTimeout(this.#surveyTimer);
    const run = new Run(this, target);
    const ending = await python.ask(
      () => run.request(),
      (message) => {
        if (message.type === "reaches") this.#learn(message.reaches);
        else run.hear(message);
        if (message.type === "begin") this.#markStale();
      },
    );
    run.finish(ending);
    this.#markStale();
  }
}

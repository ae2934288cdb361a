// "Download the notebook", with the reader's work written into it.
import { element, part } from "./dom.js";
import { LEFT_OVER, leftovers } from "./leftovers.js";
import { NOT_DOWNLOADED } from "./site.js";
import * as store from "./store.js";

/**
 * @typedef {import("./notebook.js").Notebook} Notebook
 * @typedef {import("./proof.js").Proof} Proof
 */

/**
 * An output that the reader's edits have outdated is dropped, and a current verdict is put in.
 * @param {any} file The notebook as the book has it.
 * @param {Notebook} notebook
 * @param {Proof[]} proofs
 */
function writeWork(file, notebook, proofs) {
  const stored = new Map(file.cells.map((/** @type {any} */ cell) => [cell.id, cell]));
  for (const { id, field } of proofs) if (field.value) stored.get(id).source = field.value;
  for (const cell of notebook.cells) {
    const basis = notebook.basis(cell);
    if (basis === "[]") continue;
    const work = store.read(cell.key);
    const verdict = work?.basis === basis && work.feedback;
    const data = verdict && { "text/plain": verdict.text };
    const outputs = data ? [{ output_type: "display_data", data, metadata: {} }] : [];
    Object.assign(stored.get(cell.id), { source: cell.box.code, outputs, execution_count: null });
  }
  leftovers(notebook.cells).forEach(({ text }, index) => {
    const source = `${LEFT_OVER}\n\n${text.replace(/^/gm, "    ")}`;
    file.cells.push({ cell_type: "markdown", id: `earlier-edit-${index}`, metadata: {}, source });
  });
}

/** @param {Notebook} notebook @param {Proof[]} proofs */
export function offerWork(notebook, proofs) {
  const link = /** @type {HTMLAnchorElement} */ (part(document, ".launch-links a[download]"));
  const tick = Object.assign(element("input", ""), { type: "checkbox", checked: true });
  const choice = element("label", "live-choice", tick, "with my work");
  const status = Object.assign(element("span", "live-status"), { role: "status" });
  link.after(choice, status);

  function showChoice() {
    const left = leftovers(notebook.cells);
    choice.hidden = ![...notebook.cells, ...proofs, ...left].some(({ key }) => store.read(key));
  }
  showChoice();
  store.changes.addEventListener("change", showChoice);
  store.changes.addEventListener("outside", showChoice);

  link.addEventListener("click", async (event) => {
    if (choice.hidden || !tick.checked) return;
    event.preventDefault();
    status.textContent = "";
    try {
      const file = await (await fetch(link.href, { cache: "no-cache" })).json();
      writeWork(file, notebook, proofs);
      const blob = new Blob([JSON.stringify(file, null, 1)], { type: "application/x-ipynb+json" });
      const download = link.pathname.split("/").at(-1);
      Object.assign(element("a", ""), { href: URL.createObjectURL(blob), download }).click();
    } catch (error) {
      console.error(error);
      status.textContent = `The notebook could not be downloaded. ${NOT_DOWNLOADED}`;
    }
  });
}

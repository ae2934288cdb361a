// Brings a page to life. Neither the editor nor Python is fetched until it is wanted.
import { Cell } from "./cell.js";
import { showProgress } from "./contents.js";
import { all } from "./dom.js";
import { offerWork } from "./download.js";
import { cellKey, exerciseKey } from "./keys.js";
import { showLeftovers } from "./leftovers.js";
import { Notebook } from "./notebook.js";
import { Playground } from "./playground.js";
import { Proof } from "./proof.js";

/** @param {HTMLElement} root */
function keyOf({ dataset: { exercise, cell = "" } }) {
  return exercise ? exerciseKey(exercise) : cellKey(cell);
}

function startChapter() {
  const cells = all(".cell[data-cell]").map((root) => new Cell(root, keyOf(root)));
  const proofs = all(".live-proof").map((root) => new Proof(root, keyOf(root)));
  if (cells.length) {
    offerWork(new Notebook(cells), proofs);
    showLeftovers(cells);
  }
  return [...cells, ...proofs];
}

const [playground] = all(".playground");
const parts = playground ? new Playground(playground).cells : startChapter();
showProgress();

/** @param {string} action @param {HTMLElement} root */
export function act(action, root) {
  parts.find((part) => part.root === root)?.act(action);
}

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// Pygments' classes, so that the code keeps the colours that it had, on either theme.
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: tags.operatorKeyword, class: "ow" },
  { tag: tags.operator, class: "o" },
  { tag: tags.number, class: "mi" },
  { tag: tags.string, class: "s2" },
  { tag: tags.comment, class: "c1" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "nf" },
  { tag: tags.definition(tags.className), class: "nc" },
]);

/** Code copied from elsewhere may be indented with tabs or no-break spaces. @param {string} text */
function withPlainSpaces(text) {
  return text.replace(/^[ \t\u00a0]+/gm, (indent) =>
    indent.replaceAll("\t", "    ").replaceAll("\u00a0", " "),
  );
}

const notTyped = Annotation.define();
/** @type {import("@codemirror/state").StateEffectType<number>} */
const blame = StateEffect.define();
const blamedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects, newDoc }) {
    const number = effects.find((effect) => effect.is(blame))?.value;
    if (number === undefined) return docChanged ? Decoration.none : marks;
    if (number < 1 || number > newDoc.lines) return Decoration.none;
    return Decoration.set(
      Decoration.line({ class: "live-blamed" }).range(newDoc.line(number).from),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Tab is left to the browser, so the keyboard is never trapped. Ctrl+] and Ctrl+[ indent. */
export class Editor {
  /** @param {{code: string, label: string, onEdit: () => void, onRun: () => void}} options */
  constructor({ code, label, onEdit, onRun }) {
    const run = () => (onRun(), true);
    this.view = new EditorView({
      doc: code,
      extensions: [
        keymap.of([
          { key: "Shift-Enter", run },
          { key: "Mod-Enter", run },
        ]),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        pythonLanguage,
        indentUnit.of("    "),
        indentOnInput(),
        history(),
        lineNumbers(),
        bracketMatching(),
        syntaxHighlighting(colours),
        blamedLine,
        EditorView.lineWrapping,
        EditorView.clipboardInputFilter.of(withPlainSpaces),
        EditorView.editorAttributes.of({ class: "highlight" }),
        EditorView.contentAttributes.of({ "aria-label": label }),
        EditorView.updateListener.of(({ transactions }) => {
          if (transactions.some((one) => one.docChanged && !one.annotation(notTyped))) onEdit();
        }),
      ],
    });
    // The theme takes "/" for its search box, except in the fields that it knows.
    this.view.dom.addEventListener("keydown", (event) => event.stopPropagation());
  }

  get code() {
    return this.view.state.doc.toString();
  }

  set code(insert) {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert },
      annotations: [notTyped.of(true), isolateHistory.of("full")],
    });
  }

  /** @param {number} anchor @param {number} head */
  focus(anchor, head) {
    this.view.dispatch({ selection: { anchor, head } });
    this.view.focus();
  }

  /** @param {number} line From 1; 0 clears the mark. */
  blame(line) {
    this.view.dispatch({ effects: blame.of(line) });
  }
}

// CodeMirror, set up for Python. esbuild bundles this apart from the page's other modules.

import { indentWithTab, isolateHistory, undo } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import { EditorState, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";

/** Lines of one class, which lose it when the code changes. @param {string} name */
function marking(name) {
  /** @type {import("@codemirror/state").StateEffectType<number[]>} */
  const effect = StateEffect.define();
  const mark = Decoration.line({ class: name });
  const field = StateField.define({
    create: () => Decoration.none,
    update(marks, { effects, docChanged, newDoc }) {
      const numbers = effects.find((each) => each.is(effect))?.value;
      if (!numbers) return docChanged ? Decoration.none : marks;
      const lines = numbers.filter((/** @type {number} */ n) => n >= 1 && n <= newDoc.lines);
      return Decoration.set(
        lines.map((/** @type {number} */ n) => mark.range(newDoc.line(n).from)),
      );
    },
    provide: (own) => EditorView.decorations.from(own),
  });
  return { effect, field };
}

const MARKINGS = { ran: marking("ran"), fault: marking("fault") };

/** What is wrapped hangs below its own line, or it would look less indented than it is. */
const HANGING = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const marks = Array.from({ length: doc.lines }, (_, before) => {
    const { from, text } = doc.line(before + 1);
    const style = `--indent: ${text.length - text.trimStart().length}ch`;
    return Decoration.line({ attributes: { style } }).range(from);
  });
  return Decoration.set(marks);
});

export class Editor {
  /** @param {HTMLElement} parent @param {string} label
   * @param {{change: () => void, run: () => void}} on */
  constructor(parent, label, on) {
    const run = () => {
      on.run();
      return true;
    };
    this.extensions = [
      basicSetup,
      python(),
      EditorView.lineWrapping,
      HANGING,
      indentUnit.of("    "),
      Prec.highest(keymap.of([{ key: "Mod-Enter", run }])),
      keymap.of([indentWithTab]), // Escape and then Tab leaves the editor
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of((update) => update.docChanged && on.change()),
      ...Object.values(MARKINGS).map((each) => each.field),
    ];
    this.view = new EditorView({ parent });
  }

  get code() {
    return this.view.state.doc.toString();
  }

  /** Another file, with a history of its own. @param {string} doc */
  open(doc) {
    this.view.setState(EditorState.create({ doc, extensions: this.extensions }));
  }

  /** Unlike `open`, this can be undone. @param {string} insert */
  replace(insert) {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  undo() {
    undo(this.view);
  }

  /** @param {keyof typeof MARKINGS} name @param {number[]} lines Rising, from 1. */
  mark(name, lines) {
    const { view } = this;
    view.dispatch({ effects: MARKINGS[name].effect.of(lines) });
    if (!lines.length || lines[0] > view.state.doc.lines) return;
    if (name === "ran" && view.hasFocus) return;
    // Not scrollIntoView, which would also scroll the page away from the search.
    const { top } = view.lineBlockAt(view.state.doc.line(lines[0]).from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || top > scrollTop + clientHeight - 40) {
      view.scrollDOM.scrollTop = top - clientHeight / 4;
    }
  }
}

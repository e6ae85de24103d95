// Hints as marks in the editor. They go at the first change, which may have made any of them untrue.
/** @import { Text } from "@codemirror/state" */
/** @import { DecorationSet } from "@codemirror/view" */
/** @import { Hint } from "../engine/types.js" */
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @type {import("@codemirror/state").StateEffectType<{hint: Hint, message: string}[]>} */
export const setHints = StateEffect.define();

/**
 * A hint counts characters, and the editor counts halves of an emoji.
 * @type {(text: Text, hint: Hint) => {from: number, to: number}}
 */
export function rangeOf(text, { line: number, column, length }) {
  const line = text.line(Math.min(number, text.lines));
  const characters = [...line.text];
  // What is missing at the end of a line is marked on the last character before it.
  const start = Math.max(0, Math.min(column - 1, characters.length - 1));
  const offset = (/** @type {number} */ count) => line.from + characters.slice(0, count).join("").length;
  return { from: offset(start), to: offset(start + Math.max(length, 1)) };
}

/** @type {(text: Text, hints: {hint: Hint, message: string}[]) => DecorationSet} */
function marksOf(text, hints) {
  const marks = hints.flatMap(({ hint, message }) => {
    const { from, to } = rangeOf(text, hint);
    const line = Decoration.line({ class: "hinted-line" }).range(text.lineAt(from).from);
    return from < to
      ? [line, Decoration.mark({ class: "hinted", attributes: { title: message } }).range(from, to)]
      : [line];
  });
  return Decoration.set(marks, true);
}

export const underlines = StateField.define({
  create: () => Decoration.none,
  update(marks, { changes, effects, newDoc }) {
    const given = effects.find((effect) => effect.is(setHints));
    if (given) return marksOf(newDoc, given.value);
    return changes.empty ? marks : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});

// The code editor. Each problem and language has its own text and its own history of undoing.
/** @import { ViewUpdate } from "@codemirror/view" */
/** @import { Reason } from "./earlier.js" */
/** @import { Hint } from "../engine/types.js" */
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightSpecialChars,
  highlightWhitespace,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { LANGUAGES, OUTPUT } from "./languages.js";
import { rangeOf, setHints, underlines } from "./underlines.js";

/** Less than this is a word or two, which goes in the course of typing. */
const NOTABLE_CHARACTERS = 12;

/** @type {import("@codemirror/state").AnnotationType<Reason>} */
const replacing = Annotation.define();
const wording = new Compartment();
const FOR_CODE = [
  EditorView.lineWrapping,
  indentUnit.of("    "),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  keymap.of(closeBracketsKeymap),
];

/** Why the text as it was before is worth keeping, if it is. @type {(update: ViewUpdate) => Reason | undefined} */
function reasonToKeep({ transactions, changes, startState, state }) {
  const given = transactions.map((transaction) => transaction.annotation(replacing)).find(Boolean);
  if (given) return given;
  let removed = "";
  changes.iterChangedRanges((from, to) => (removed += startState.sliceDoc(from, to).trim()));
  const isWhole = removed.length > 1 && removed === startState.doc.toString().trim();
  if ((removed.length < NOTABLE_CHARACTERS && !isWhole) || state.doc.toString().includes(removed)) return undefined;
  return transactions.some((transaction) => transaction.isUserEvent("input.paste")) ? "paste" : "edit";
}

export class Editor {
  /**
   * @param {(text: string, replaced?: {text: string, reason: Reason}) => void} onChange
   * @param {(text: string) => boolean} takesPaste Asked when a paste would replace everything.
   */
  constructor(onChange, takesPaste) {
    this.view = new EditorView();
    /** @type {Map<string, EditorState>} */
    this.states = new Map();
    this.key = "";
    this.words = "";
    this.common = [
      lineNumbers(),
      history(),
      highlightSpecialChars(),
      syntaxHighlighting(classHighlighter),
      // The screen takes Ctrl-Enter and dropped files, wherever they come.
      keymap.of([{ key: "Mod-Enter", run: () => true }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.domEventHandlers({
        drop: (event) => Boolean(event.dataTransfer?.files.length),
        paste(event, { state: { doc, selection } }) {
          const kept = doc.sliceString(0, selection.main.from) + doc.sliceString(selection.main.to);
          return !kept.trim() && takesPaste(event.clipboardData?.getData("text/plain") ?? "");
        },
      }),
      EditorView.updateListener.of((update) => {
        if (!update.docChanged) return;
        const reason = reasonToKeep(update);
        onChange(this.text, reason && { text: update.startState.doc.toString(), reason });
      }),
      underlines,
      wording.of([]),
    ];
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** @param {string} key @param {string} language @param {string} text */
  show(key, language, text) {
    this.states.set(this.key, this.view.state);
    const known = this.states.get(key);
    const extensions = [
      language === OUTPUT ? highlightWhitespace() : FOR_CODE,
      LANGUAGES[language].syntax,
      this.common,
    ];
    this.view.setState(known?.doc.toString() === text ? known : EditorState.create({ doc: text, extensions }));
    [this.key, this.words] = [key, ""];
  }

  /** @param {string} label @param {string} whenEmpty */
  setWords(label, whenEmpty) {
    if (this.words === label + whenEmpty) return;
    this.words = label + whenEmpty;
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.view.dispatch({ effects: wording.reconfigure([attributes, placeholder(whenEmpty)]) });
  }

  /** As one step that can be undone. @param {string} text @param {Reason} reason */
  replace(text, reason) {
    const { state } = this.view;
    const insert = state.toText(text);
    if (insert.eq(state.doc)) return;
    const annotations = [isolateHistory.of("full"), replacing.of(reason)];
    const selection = { anchor: Math.min(state.selection.main.head, insert.length) };
    this.view.dispatch({ changes: { from: 0, to: state.doc.length, insert }, selection, annotations });
  }

  /** @param {{hint: Hint, message: string}[]} hints */
  underline(hints) {
    this.view.dispatch({ effects: setHints.of(hints) });
  }

  /** @param {Hint} hint */
  goTo(hint) {
    this.view.dispatch({ selection: { anchor: rangeOf(this.view.state.doc, hint).from }, scrollIntoView: true });
    this.view.focus();
  }
}

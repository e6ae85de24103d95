// The code editor. Each problem and language has its own text and its own history of undoing.
/** @import { Hint } from "../engine/types.js" */
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory, undo } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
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

const wording = new Compartment();
const FOR_CODE = [
  EditorView.lineWrapping,
  indentUnit.of("    "),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  keymap.of(closeBracketsKeymap),
];

export class Editor {
  /**
   * @param {(text: string) => void} onChange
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
      EditorView.updateListener.of((update) => update.docChanged && onChange(this.text)),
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

  /** As one step that can be undone. @param {string} text */
  replace(text) {
    const changes = { from: 0, to: this.view.state.doc.length, insert: text };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  undo() {
    undo(this.view);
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

// The hints under a verdict, and the change that proves them.
/** @import { DiffLine, Hint, Hints, Proof } from "../engine/types.js" */
/** @import { Attempt } from "./attempt.js" */
import { html } from "lit-html";
import { redrawNow } from "../app/redraw.js";
import { say, sentence, t } from "../app/words.js";
import { editor, isOld, workspace } from "./workspace.js";

/** @type {unknown[]} */
let underlined = [];

/** Hints are underlined when the editor holds the very code that they are about. */
export function showUnderlines() {
  const { attempt } = workspace;
  const isCurrent = attempt?.code === editor.text;
  const state = [attempt?.hints, isCurrent && editor.view.state.doc, t("en", "ko"), editor.key];
  if (state.every((part, at) => part === underlined[at])) return;
  underlined = state;
  editor.underline(
    (isCurrent ? (attempt.hints?.list ?? []) : []).map((hint) => ({ hint, message: say(hint.message) })),
  );
}

/** @type {(attempt: Attempt, hints: Hints | null) => unknown} */
export function hintsView(attempt, hints) {
  if (!hints)
    return html`<p class="small">
      ${t("The code is too long to be searched for hints.", "코드가 너무 길어서 힌트는 찾지 않았습니다.")}
    </p>`;
  const { list, observed, proof } = hints;
  if (!list.length) {
    return html`<p class="small" id="no-hints">
      ${t("No small change makes every input pass, as far as byeol could find.", "조금만 고쳐서 모든 입력을 통과하는 방법은 찾지 못했습니다.")}
    </p>`;
  }
  return html`<h3>${t("Hints", "힌트")}</h3>
    <ul class="hint-list">
      ${list.map((hint) => hintView(attempt, hint))}
    </ul>
    ${proof ? proofView(attempt, proof) : html`<p class="small">${sentence(observed)}</p>`}`;
}

/** @type {(attempt: Attempt, hint: Hint) => unknown} */
function hintView(attempt, hint) {
  return html`<li data-line=${hint.line}>
    <button aria-disabled=${isOld(attempt)} @click=${() => isOld(attempt) || editor.goTo(hint)}>
      ${t(`Line ${hint.line}`, `코드 ${hint.line}번째 줄`)}
    </button>
    <span>${sentence(hint.message)}</span>
  </li>`;
}

/** @type {(attempt: Attempt, proof: Proof) => unknown} */
function proofView(attempt, { words, diff, fixedSource }) {
  function toggle() {
    attempt.showsChange = !attempt.showsChange;
    redrawNow();
    document.querySelector("#apply")?.scrollIntoView({ block: "nearest" });
  }
  const [isMended, canApply] = [editor.text === fixedSource, editor.text === attempt.code];
  const isApplied = isMended && attempt.isChangeApplied;
  function applyOrUndo() {
    // The text is read anew, since a key may have come between the last drawing and this click.
    const isUndo = attempt.isChangeApplied && editor.text === fixedSource;
    if (!isUndo && editor.text !== attempt.code) return;
    attempt.isChangeApplied = !isUndo;
    editor.replace(isUndo ? attempt.code : fixedSource, "hint");
  }
  const note = isMended
    ? t("Changed. Press Check to see it pass.", "고쳤습니다. 다시 채점해 보세요.")
    : canApply
      ? ""
      : t("The code has changed since, so check it again first.", "그사이 코드가 바뀌었습니다. 먼저 다시 채점하세요.");
  const change = () =>
    html`<div class="sheet diff" tabindex="0" role="group" aria-label=${t("The change", "고칠 내용")}>
        ${diff.map((group) => html`<div>${group.map(diffLine)}</div>`)}
      </div>
      <div class="buttons">
        <button id="apply" ?hidden=${isMended && !isApplied} aria-disabled=${!isApplied && !canApply} @click=${applyOrUndo}>
          ${isApplied ? t("Undo", "되돌리기") : t("Apply it to my code", "내 코드에 적용")}
        </button>
        <span class="small" role="status">${note}</span>
      </div>`;
  return html`<p class="proved"><strong>${t("Checked:", "확인함:")}</strong> ${say(words)}</p>
    <div class="buttons">
      <button id="show-change" aria-expanded=${attempt.showsChange} @click=${toggle}>
        ${attempt.showsChange ? t("Hide the change", "고칠 내용 숨기기") : t("Show the change", "고칠 내용 보기")}
      </button>
    </div>
    ${attempt.showsChange ? change() : ""}`;
}

/** @param {DiffLine} line */
function diffLine({ sign, number, text }) {
  const kind = { "+": "added", "-": "removed" }[sign] ?? "";
  return html`<div class=${kind} data-row=${number ?? ""}>${`${sign} ${text}`}</div>`;
}

// The Check screen: the problem, the editor and the result, side by side.
/** @import { Screen } from "../app/shell.js" */
import { html } from "lit-html";
import { redrawNow } from "../app/redraw.js";
import { rewrite } from "../app/route.js";
import { refusalView, say, t } from "../app/words.js";
import { fileButton } from "../files.js";
import { commandFor, problemFilesView } from "../problems/command.js";
import { addressError, openAddressed, problem } from "../problems/current.js";
import { pickerView, showChosenThumbnail } from "../problems/picker.js";
import { answerView, showFirstInk } from "./answer.js";
import { hasUnsavedCode } from "./drafts.js";
import { earlierButton, earlierDialog, replacedView } from "./earlier-view.js";
import { showUnderlines } from "./hints.js";
import { LANGUAGES, OUTPUT } from "./languages.js";
import { showFirstMark } from "./pictures.js";
import { findRelatedCode, relatedView } from "./related.js";
import { resultView } from "./result.js";
import { showWatched, stopWatching, watchDialog } from "./watch.js";
import { attempt, chooseLanguage, editor, followProblem, openCodeFile, workspace } from "./workspace.js";

/** With a problem: an address that names none leaves only the picker. */
let isShown = false;

/** @type {Screen} */
export const checkScreen = {
  title: () => t("Check", "채점"),

  async enter(values) {
    stopWatching();
    await openAddressed(values);
    isShown = !addressError;
    if (addressError) return workspace.attempt?.stop();
    followProblem();
    await findRelatedCode();
    // So that Back comes to this problem, and not to whichever is then the latest.
    if (!values.size) rewrite("check", problem.address);
  },

  view: () => [
    pickerView("check"),
    addressError ? "" : html`<div class="desk">${answerView()}${codeView()}${resultView()}</div>${earlierDialog()}`,
    watchDialog(),
  ],

  drawn() {
    showWatched();
    if (addressError) return;
    const input = say(problem.view.cases[workspace.chosenCase].label);
    if (workspace.language === OUTPUT) {
      editor.setWords(
        t("Your output", "내 출력"),
        t(`Paste what your program prints for ${input}.`, `${input}일 때 내 프로그램의 출력을 붙여 넣으세요.`),
      );
    } else {
      editor.setWords(
        t("Your code", "내 코드"),
        t(
          "Write or paste your code, or drop a file here.",
          "코드를 쓰거나 붙여 넣으세요. 파일을 끌어다 놓아도 됩니다.",
        ),
      );
    }
    showChosenThumbnail();
    showUnderlines();
    showFirstMark();
    showFirstInk();
  },

  leave() {
    isShown = false;
    stopWatching();
  },
};

function codeView() {
  const isOutput = workspace.language === OUTPUT;
  const field = (/** @type {Event} */ { target }) => /** @type {HTMLInputElement} */ (target);
  const languages = Object.entries(LANGUAGES).map(
    ([id, { name }]) => html`<option value=${id} .selected=${id === workspace.language}>${name()}</option>`,
  );
  const input = say(problem.view.cases[workspace.chosenCase].label);
  return html`<section class="card code-card" aria-label=${t("Editor", "편집기")}>
    <div class="toolbar">
      <select
        id="code-language"
        aria-label=${t("Language", "언어")}
        @change=${(/** @type {Event} */ event) => chooseLanguage(field(event).value)}
      >
        ${languages}
      </select>
      ${earlierButton()}
      ${fileButton(t("Open a file", "파일 열기"), { id: "code-file", look: "quiet" }, ([file]) => openCodeFile(file))}
    </div>
    ${isOutput ? commandView() : ""} ${relatedView()} ${editor.view.dom} ${replacedView()} ${refusalView(workspace.error)}
    ${hasUnsavedCode(problem.key) ? unsavedView() : ""}
    <div class="toolbar actions">
      <button class="primary" id="check" @click=${() => start("check")}>${t("Check", "채점하기")}</button>
      <button id="run" ?hidden=${isOutput} @click=${() => start("run")}>
        ${t(`Run with ${input}`, `실행 (${input})`)}
      </button>
      <button
        id="stop"
        aria-disabled=${!workspace.attempt?.isBusy}
        ?hidden=${isOutput}
        @click=${() => workspace.attempt?.stop()}
      >
        ${t("Stop", "중지")}
      </button>
      <p class="keys small">
        ${t("Ctrl-Enter checks. Esc, then Tab leaves the editor.", "Ctrl+Enter: 채점 · Esc 다음 Tab: 편집기 나가기")}
      </p>
    </div>
  </section>`;
}

function commandView() {
  const command = commandFor("Main.java");
  return html`<p class="notice" id="other-languages">
    <span>
      ${t(
        html`Java, Kotlin, Go and Rust cannot run in a browser, but their output can be checked here. With byeol
        installed, ${command} runs every input.`,
        html`Java, Kotlin, Go, Rust는 브라우저에서 실행할 수 없어서 출력만 채점합니다. byeol을 설치하면 ${command}
        명령으로 모든 입력을 채점할 수 있습니다.`,
      )}
    </span>
    ${problemFilesView()}
  </p>`;
}

function unsavedView() {
  return html`<p class="notice" id="unsaved" role="alert">
    ${t(
      "This browser will not save your code. It stays while this tab is open, so copy it before you leave.",
      "이 브라우저에 코드를 저장하지 못했습니다. 탭을 닫으면 사라지니 그 전에 복사해 두세요.",
    )}
  </p>`;
}

/** @param {"check" | "run"} kind */
function start(kind) {
  attempt(kind);
  redrawNow();
  if (workspace.attempt) document.querySelector("#result")?.scrollIntoView({ block: "nearest" });
}

addEventListener("keydown", (event) => {
  if (!isShown || event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  if (document.querySelector("#watch[open]")) return;
  event.preventDefault();
  start("check");
});

export const takesOutput = () => isShown && workspace.language === OUTPUT;

/** @param {File} file */
export const openDroppedCode = (file) => isShown && openCodeFile(file);

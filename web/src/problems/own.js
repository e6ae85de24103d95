// Opening a teacher's own problem from its files.
/** @import { Refusal } from "../engine/engine.js" */
/** @import { Chosen } from "../files.js" */
import { html } from "lit-html";
import { redraw, redrawNow } from "../app/redraw.js";
import { goAfresh } from "../app/route.js";
import { asRefusal, refusalView, t } from "../app/words.js";
import { asChosen, fileButton } from "../files.js";
import { addressFor, problem } from "./current.js";
import { keptOrigin } from "./kept.js";
import { keyOf, MAX_LINK_CHARACTERS } from "./link.js";
import { problemOfFiles } from "./of-files.js";

const RULE_EXAMPLE = `version = 1
name = "cross"
unit = ["*"]
copies = [" X ", "XXX", " X "]
inputs = [1, 3, 9, 27]`;

/** @type {Refusal | undefined} */
let openingError;
/** The key of a rule file that was opened with cases beside it. @type {string | undefined} */
let openedWithoutCases;

const dialog = () => /** @type {HTMLDialogElement} */ (document.querySelector("#own-problem"));

export const isOwnProblemDialogOpen = () => Boolean(dialog()?.open);

/** @type {(screen: string, files: Chosen[]) => Promise<void>} */
export async function openProblemFiles(screen, files) {
  try {
    const { origin, leavesCasesOut } = await problemOfFiles(files);
    const key = keyOf(origin);
    // The same files keep what the teacher has added to them.
    const { title, task, classroom = true } = (await keptOrigin(key)) ?? {};
    const address = await addressFor({ ...origin, classroom, title, task });
    openedWithoutCases = leavesCasesOut ? key : undefined;
    dialog()?.close();
    // Only a rule file has lessons.
    goAfresh(origin.kind === "rule" ? screen : "check", address);
  } catch (error) {
    openingError = asRefusal(error);
    if (!isOwnProblemDialogOpen()) dialog()?.showModal();
  }
  redraw();
}

export function leftOutView() {
  if (openedWithoutCases !== problem.key) return "";
  return html`<p class="notice" id="cases-left-out">
    ${t(
      "The rule file is the problem, and the case files beside it are not used. To judge by them, open them alone.",
      "규칙 파일로 문제를 만들었고, 함께 있던 케이스 파일은 쓰지 않았습니다. 케이스로 채점하려면 케이스 파일만 여세요.",
    )}
  </p>`;
}

export function ownProblemButton() {
  function openDialog() {
    openingError = undefined;
    redrawNow();
    dialog().showModal();
  }
  return html`<button id="open-own-problem" @click=${openDialog}>${t("Own problem…", "내 문제…")}</button>`;
}

/** @param {string} screen */
export function ownProblemDialog(screen) {
  const open = (/** @type {File[]} */ files) => openProblemFiles(screen, files.map(asChosen));
  const limit = MAX_LINK_CHARACTERS.toLocaleString("en");
  return html`<dialog id="own-problem" aria-labelledby="own-problem-title">
    <h2 id="own-problem-title">${t("Set your own problem", "내 문제 만들기")}</h2>
    <p>
      ${t(
        `Open its files, then copy a link for your class. The link itself carries the problem, answers included, in at most ${limit} characters. Nothing is uploaded.`,
        `문제 파일을 열고 링크를 복사해 학생들에게 보내세요. 문제와 정답은 어디에도 올라가지 않고 링크 안에 담깁니다(최대 ${limit}자).`,
      )}
    </p>
    <h3>${t("One picture, from a text file", "그림 하나: 텍스트 파일")} <code>.txt</code></h3>
    <p>
      ${t(
        "The file holds what a solution must print. There is no input.",
        "프로그램이 출력해야 할 그림을 그대로 적어 주세요. 입력은 없습니다.",
      )}
    </p>
    <h3>${t("Any figure, from cases", "어떤 그림이든: 입력과 정답 파일")}</h3>
    <p>
      ${t(
        html`Each input is a file such as <code>1.in</code>, with its answer in <code>1.out</code> or
          <code>1.ans</code>.`,
        html`입력은 <code>1.in</code>, 그 정답은 <code>1.out</code>이나 <code>1.ans</code>처럼 이름을 맞춰 주세요.`,
      )}
    </p>
    <h3>${t("A fractal, from a rule file", "프랙털: 규칙 파일")} <code>.toml</code></h3>
    <pre>${RULE_EXAMPLE}</pre>
    ${refusalView(openingError)}
    <div class="buttons">
      ${fileButton(t("Choose files", "파일 고르기"), { id: "problem-files", look: "primary", takes: "many" }, open)}
      ${fileButton(t("Choose a folder", "폴더 고르기"), { id: "problem-folder", takes: "folder" }, open)}
      <button class="quiet" @click=${() => dialog().close()}>${t("Close", "닫기")}</button>
    </div>
  </dialog>`;
}

// What a teacher adds to a problem: a title, a task and the classroom's rules.
/** @import { Terms } from "../engine/types.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { goAfresh } from "../app/route.js";
import { say, t } from "../app/words.js";
import { addressFor, problem } from "./current.js";
import { otherVersionOf, unkept } from "./kept.js";
import { MAX_TASK_CHARACTERS, MAX_TITLE_CHARACTERS } from "./link.js";
import { leftOutView } from "./own.js";
import { linkView } from "./share.js";

export function termsView() {
  const { view, origin } = problem;
  if (origin.kind === "series") return "";
  const note = view.note ? html`<p class="notice" id="problem-note">${say(view.note)}</p>` : "";
  return [note, leftOutView(), unkeptView(), switchView(), titleEditor(), linkView()];
}

/** They are a part of the link, so changing one goes to another. @param {Terms} terms */
async function amend(terms) {
  goAfresh("check", await addressFor({ ...problem.origin, ...terms }));
}

function unkeptView() {
  if (!unkept.has(problem.key)) return "";
  return html`<p class="notice" id="unkept">
    ${t(
      "This browser will not keep this problem, so you will need its link or its files next time.",
      "이 브라우저에 문제를 저장하지 못했습니다. 다음에도 링크나 문제 파일로 열어야 합니다.",
    )}
  </p>`;
}

function titleEditor() {
  const dialog = () => /** @type {HTMLDialogElement} */ (document.querySelector("#naming"));
  const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
  async function open() {
    // A teacher who has corrected a case need not type them again.
    const isNamed = problem.origin.title || problem.origin.task;
    const { origin } = (!isNamed && (await otherVersionOf(problem, () => true))) || problem;
    field("new-title").value = origin.title ?? "";
    field("new-task").value = origin.task ?? "";
    dialog().showModal();
  }
  const typed = (/** @type {string} */ id) => field(id).value.trim() || undefined;
  const save = () => amend({ title: typed("new-title"), task: typed("new-task") });
  return html`<button id="open-naming" @click=${open}>${t("Title and task…", "제목과 설명…")}</button>
    <dialog id="naming" aria-labelledby="naming-title">
      <h2 id="naming-title">${t("Title and task", "제목과 설명")}</h2>
      <form method="dialog" @submit=${save}>
        <label for="new-title">${t("Title", "제목")}</label>
        <input id="new-title" autocomplete="off" maxlength=${MAX_TITLE_CHARACTERS} placeholder=${say(problem.view.title)} />
        <label for="new-task">${t("Task", "문제 설명")}</label>
        <textarea id="new-task" rows="5" maxlength=${MAX_TASK_CHARACTERS}></textarea>
        <p class="small">
          ${t("They are a part of the link, so copy it after you save.", "제목과 설명도 링크에 담기므로, 저장한 뒤에 링크를 복사하세요.")}
        </p>
        <div class="buttons">
          <button class="primary">${t("Save", "저장")}</button>
          <button type="button" class="quiet" @click=${() => dialog().close()}>${t("Cancel", "취소")}</button>
        </div>
      </form>
    </dialog>`;
}

function switchView() {
  const { origin } = problem;
  const change = () => amend({ classroom: !origin.classroom });
  return html`<label class="small">
    <input type="checkbox" id="classroom" .checked=${live(origin.classroom)} @change=${change} />
    ${t(
      html`Classroom rules: ignore prompts, and accept <code>scanf_s</code>, <code>void main</code> and
        <code>get_int</code>`,
      html`수업용 채점: 입력 안내문은 무시하고 <code>scanf_s</code>, <code>void main</code>, <code>get_int</code> 허용`,
    )}
  </label>`;
}

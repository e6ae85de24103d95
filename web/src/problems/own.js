// A teacher's own problem: opening its files, and copying its link.
/** @import { Refusal } from "../engine/engine.js" */
/** @import { Origin } from "../engine/types.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { redraw, redrawNow } from "../app/redraw.js";
import { addressOf, go } from "../app/route.js";
import { asRefusal, refusal, refusalView, say, t } from "../app/words.js";
import { engine } from "../engine/page-engine.js";
import { fileButton, readBytes } from "../files.js";
import { addressFor, problem } from "./current.js";
import { MAX_LINK_CHARACTERS } from "./link.js";

const [MAX_FILES, MAX_MEBIBYTES] = [2000, 32];
const [RULE_FILE, CASE_FILE] = [/\.toml$/i, /\.(in|out|ans)(\.txt)?$/i];
const RULE_EXAMPLE = `version = 1
name = "cross"
unit = ["*"]
copies = [" X ", "XXX", " X "]
inputs = [1, 3, 9, 27]`;

/** @type {Refusal | undefined} */
let openingError;
/** @type {{shared: string, wasCopied: boolean} | undefined} */
let offered;

const dialog = () => /** @type {HTMLDialogElement} */ (document.querySelector("#own-problem"));

/** @type {(file: File) => boolean} */
export const isProblemFile = ({ name }) => RULE_FILE.test(name) || CASE_FILE.test(name);

/** @type {(screen: string, files: File[]) => Promise<void>} */
export async function openProblemFiles(screen, files) {
  try {
    go(screen, await addressFor({ ...(await originOfFiles(files)), classroom: true }));
    dialog().close();
  } catch (error) {
    openingError = asRefusal(error);
    if (!dialog().open) dialog().showModal();
  }
  redraw();
}

/** Within the folder that was chosen. @type {(file: File) => string} */
const pathOf = (file) => file.webkitRelativePath.split("/").slice(1).join("/") || file.name;

/** @type {(files: File[]) => Promise<Origin>} */
async function originOfFiles(files) {
  // A rule file may have other files beside it, and a picture is known by being the only one.
  const wholes = files.filter(({ name }) => RULE_FILE.test(name) || files.length === 1);
  const cases = files.filter((file) => engine.call("isCaseFile", { path: pathOf(file) }));
  if (!cases.length && wholes.length !== 1) {
    throw refusal(
      ["these files are not one problem", "고른 파일로는 문제 하나를 만들 수 없습니다"],
      [
        "choose one text file with a picture, one `.toml` file, or `.in` files with their `.out` or `.ans` files",
        "그림을 적은 텍스트 파일이나 `.toml` 파일 하나를 고르거나, `.in` 파일과 짝이 되는 `.out`(또는 `.ans`) 파일을 함께 고르세요",
      ],
    );
  }
  const used = cases.length ? cases : wholes;
  if (used.length > MAX_FILES || used.reduce((bytes, { size }) => bytes + size, 0) > MAX_MEBIBYTES << 20) {
    throw refusal(
      [
        `a problem may have ${MAX_FILES} files and ${MAX_MEBIBYTES} MiB here`,
        `여기서는 파일 ${MAX_FILES}개, 합쳐서 ${MAX_MEBIBYTES} MiB까지 열 수 있습니다`,
      ],
      [
        "leave out the largest cases, or use the `byeol check` command",
        "큰 케이스를 빼거나 `byeol check` 명령을 쓰세요",
      ],
    );
  }
  if (!cases.length) return engine.call("decodeProblem", { name: wholes[0].name }, await readBytes(wholes[0]));
  const name = cases[0].webkitRelativePath.split("/")[0] || t("Own problem", "내 문제");
  cases.sort((one, other) => (pathOf(one) < pathOf(other) ? -1 : 1));
  const contents = await Promise.all(cases.map(readBytes));
  const lengths = cases.map((file, index) => [pathOf(file), contents[index].length]);
  const bytes = new Uint8Array(await new Blob(contents).arrayBuffer());
  return { kind: "cases", name, files: engine.call("decodeCases", { name, files: lengths }, bytes) };
}

/** @param {string} screen */
export function ownProblemView(screen) {
  const open = (/** @type {File[]} */ files) => openProblemFiles(screen, files);
  function openDialog() {
    openingError = undefined;
    redrawNow();
    dialog().showModal();
  }
  const openDropped = (/** @type {DragEvent} */ { dataTransfer }) =>
    dataTransfer?.files.length && open([...dataTransfer.files]);
  const limit = MAX_LINK_CHARACTERS.toLocaleString("en");
  return html`<button id="open-own-problem" @click=${openDialog}>${t("Own problem…", "내 문제…")}</button>
    <dialog id="own-problem" aria-labelledby="own-problem-title" @drop=${openDropped}>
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

export function shareView() {
  const { note } = problem.view;
  return html`${note ? html`<p class="notice" id="problem-note">${say(note)}</p>` : ""}${switchView()}${linkView()}`;
}

/** It is a part of the link, so changing it goes to another. */
function switchView() {
  const { origin } = problem;
  if (origin.kind === "series") return "";
  const change = async () => go("check", await addressFor({ ...origin, classroom: !origin.classroom }));
  return html`<label class="small">
    <input type="checkbox" id="classroom" .checked=${live(origin.classroom)} @change=${change} />
    ${t(
      html`Classroom rules: ignore prompts, and accept <code>scanf_s</code>, <code>void main</code> and
        <code>get_int</code>`,
      html`수업용 채점: 입력 안내문은 무시하고 <code>scanf_s</code>, <code>void main</code>, <code>get_int</code> 허용`,
    )}
  </label>`;
}

function linkView() {
  const { shared } = problem.address;
  if (problem.origin.kind === "series") return "";
  if (!shared) {
    const limit = MAX_LINK_CHARACTERS.toLocaleString("en");
    return html`<p class="notice" id="no-link">
      ${t(
        `This problem does not fit in a link of ${limit} characters, so it works on this computer only. For a link, leave out the largest cases.`,
        `링크 한도(${limit}자)보다 큰 문제라 이 컴퓨터에서만 쓸 수 있습니다. 링크가 필요하면 큰 케이스를 빼고 다시 여세요.`,
      )}
    </p>`;
  }
  const link = new URL(addressOf("check", { shared }), location.href).href;
  async function copy() {
    const wasCopied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    offered = { shared: String(shared), wasCopied };
    redrawNow();
    /** @type {HTMLInputElement} */ (document.querySelector("#link")).select();
  }
  const outcome = offered?.wasCopied
    ? t(`Copied, ${link.length} characters.`, `복사했습니다 (${link.length}자).`)
    : t("Press Ctrl-C to copy it.", "Ctrl+C를 눌러 복사하세요.");
  return html`<div class="share">
    <button id="copy-link" @click=${copy}>${t("Copy the link for the class", "학생용 링크 복사")}</button>
    ${offered?.shared === shared ? html`<input id="link" readonly aria-label=${t("Link", "링크")} .value=${link} />` : ""}
    <p class="small" role="status">${offered?.shared === shared ? outcome : ""}</p>
  </div>`;
}

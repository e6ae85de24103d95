// How to check the open problem with the command, and the files that it needs for that.
import { html } from "lit-html";
import { saveFile } from "../app/saving.js";
import { t } from "../app/words.js";
import { engine } from "../engine/page-engine.js";
import { problem } from "./current.js";

/** It differs for each problem, or a browser would rename a second download and the command would judge by the first. */
function savedName() {
  const { key, origin } = problem;
  return `problem-${key.split("-")[1]}${{ rule: ".toml", picture: ".txt", cases: "", series: "" }[origin.kind]}`;
}

/** @param {string} source The name of the learner's file. */
export function commandFor(source) {
  const flag = problem.origin.classroom ? " --classroom" : "";
  return html`<code>byeol check ${problem.view.id ?? savedName()} ${source}${flag}</code>`;
}

export function problemFilesView() {
  const { origin } = problem;
  if (origin.kind === "series") return "";
  const name = savedName();
  function save() {
    engine.open(origin);
    if ("text" in origin) saveFile(name, "application/octet-stream", new TextEncoder().encode(origin.text));
    else saveFile(`${name}.zip`, "application/zip", engine.exchange("caseArchive").bytes);
  }
  const where =
    origin.kind === "cases"
      ? t(`Unpack it beside your code, as the folder ${name}.`, `코드가 있는 곳에 ${name} 폴더로 압축을 푸세요.`)
      : t("Put it beside your code.", "코드와 같은 폴더에 두세요.");
  return html`<span class="buttons">
    <button class="save-problem" @click=${save}>${t("Download the problem", "문제 파일 받기")}</button>
    <span>${where}</span>
  </span>`;
}

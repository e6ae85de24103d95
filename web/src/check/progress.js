// What an attempt is doing, or why it gave no result.
/** @import { Attempt } from "./attempt.js" */
import { html } from "lit-html";
import { megabytes, say, sentence, t } from "../app/words.js";
import { SEARCH_SECONDS } from "../engine/judge.js";
import { commandFor, problemFilesView } from "../problems/command.js";
import { progressOf } from "../runtimes/download.js";
import { CLANG } from "../runtimes/runtime.js";
import { LANGUAGES } from "./languages.js";
import { attempt as startAttempt } from "./workspace.js";

/** @type {(text: string, value?: number, most?: number) => unknown} */
export function busy(text, value, most) {
  const bar = most
    ? html`<progress aria-label=${text} value=${value} max=${most}></progress>`
    : html`<div class="waiting"></div>`;
  return html`<div class="busy">
    <p>${text}</p>
    ${bar}
  </div>`;
}

/** @type {(heading: unknown, help: unknown, action?: unknown) => unknown} */
export function message(heading, help, action) {
  return html`<div class="message" role="alert">
    <h3>${heading}</h3>
    <p>${help}</p>
    ${action}
  </div>`;
}

/** @param {Attempt} attempt */
export function progressView(attempt) {
  const { received, total } = progressOf(attempt.runtime?.assets ?? []);
  const name = attempt.runtime === CLANG ? t("the compiler", "컴파일러") : LANGUAGES[attempt.language].name();
  const retry = html`<button id="retry" @click=${() => startAttempt(attempt.kind)}>
    ${t("Try again", "다시 시도")}
  </button>`;
  const { cases } = attempt.problem.view;
  switch (attempt.phase) {
    case "asking":
      return message(
        t(
          `C and C++ need a compiler of ${megabytes(total)}`,
          `C와 C++는 컴파일러(${megabytes(total)})를 내려받아야 합니다`,
        ),
        t(
          "It comes from this site, and a browser usually keeps it for next time.",
          "이 사이트에서 받습니다. 한 번 받으면 보통은 브라우저가 보관해 둡니다.",
        ),
        html`<button class="primary" id="download" @click=${() => attempt.agreeToDownload()}>
          ${t("Download it and go on", "내려받고 계속하기")}
        </button>`,
      );
    case "loading": {
      const share = `${megabytes(received)} / ${megabytes(total)}`;
      return received < total
        ? busy(t(`Downloading ${name}: ${share}`, `${name} 내려받는 중: ${share}`), received, total)
        : busy(t(`Starting ${name}…`, `${name} 준비 중…`));
    }
    case "building":
      return busy(
        attempt.kind === "run"
          ? t("Running…", "실행 중…")
          : attempt.runtime === CLANG
            ? t("Compiling…", "컴파일 중…")
            : t("Checking…", "채점 중…"),
      );
    case "running": {
      const [input, place] = [say(cases[attempt.runningCase].label), attempt.runningCase + 1];
      return busy(
        t(`Running ${input} (${place} of ${cases.length})`, `채점 중: ${input} (${place}/${cases.length})`),
        place - 1,
        cases.length,
      );
    }
    case "searching":
      return busy(
        t(
          `Looking for the line that is wrong… This can take ${SEARCH_SECONDS} seconds.`,
          `틀린 줄을 찾는 중… ${SEARCH_SECONDS}초까지 걸릴 수 있습니다.`,
        ),
      );
    case "gaveUp":
      return html`<p class="notice" role="status">
        ${t(`No hint was found within ${SEARCH_SECONDS} seconds.`, `${SEARCH_SECONDS}초 안에 힌트를 찾지 못했습니다.`)}
      </p>`;
    case "stopped":
      return html`<p class="notice" role="status">
        ${attempt.report ? t("The search for hints was stopped.", "힌트 찾기를 중지했습니다.") : t("Stopped.", "중지했습니다.")}
      </p>`;
    case "cannotJudge": {
      const command = commandFor(`Main.${attempt.language}`);
      return message(
        t("This cannot be checked in a browser", "브라우저에서는 채점할 수 없는 코드입니다"),
        html`${attempt.reason && sentence(attempt.reason)}.
        ${t(html`Your code may well be right. With byeol installed, ${command} will tell.`, html`코드가 틀렸다는 뜻은 아닙니다. byeol을 설치하면 ${command} 명령으로 채점할 수 있습니다.`)}`,
        problemFilesView(),
      );
    }
    case "offline":
      return message(
        t("The download failed", "내려받지 못했습니다"),
        t(
          "Check your connection and try again. If it still fails, reload the page.",
          "인터넷 연결을 확인하고 다시 시도하세요. 그래도 안 되면 새로 고침해 보세요.",
        ),
        retry,
      );
    case "failed":
      return message(
        attempt.report
          ? t("The search for hints had to stop", "힌트를 찾다가 멈췄습니다")
          : t("byeol itself has failed, so there is no verdict", "byeol에 문제가 생겨 채점하지 못했습니다"),
        attempt.reason?.en,
        retry,
      );
    case "done":
      return "";
  }
}

// The result's card: the verdict and its cause, or what a single run printed.
/** @import { Finding, Report, SingleRun } from "../engine/types.js" */
/** @import { Attempt } from "./attempt.js" */
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { addressOf } from "../app/route.js";
import { pageLanguage } from "../app/settings.js";
import { say, sentence, t } from "../app/words.js";
import { CLANG } from "../runtimes/runtime.js";
import { textView } from "./answer.js";
import { hintsView } from "./hints.js";
import { picturesView } from "./pictures.js";
import { message, progressView } from "./progress.js";
import { watch, watchButton } from "./watch.js";
import { welcomeView } from "./welcome.js";
import { attempt as startAttempt, chooseCase, isOld, workspace } from "./workspace.js";

export function resultView() {
  const { attempt } = workspace;
  const isStale = attempt && isOld(attempt);
  const spoken = attempt?.report && !isStale
    ? [
        standingOf(attempt.report).words,
        attempt.report.finding?.headline,
        ...(attempt.hints?.list ?? []).map((hint) => hint.message),
      ]
    : [];
  return html`<section
    class="card result-card ${isStale ? "old" : ""}"
    id="result"
    tabindex="-1"
    aria-label=${t("Result", "결과")}
    data-phase=${attempt?.phase ?? "idle"}
  >
    <p class="unseen" role="status">${spoken.map((words) => words && html`<span>${say(words)}. </span>`)}</p>
    ${isStale ? staleView(attempt) : ""} ${attempt ? keyed(attempt, attemptView(attempt)) : welcomeView()}
  </section>`;
}

/** @param {Attempt} attempt */
function attemptView(attempt) {
  const { report, run, hints } = attempt;
  return html`${guard([report, run, pageLanguage()], () => (report ? reportView(attempt, report) : run ? runView(attempt, run) : ""))}
  ${progressView(attempt)} ${hints === undefined ? "" : hintsView(attempt, hints)}`;
}

/** @param {Attempt} attempt */
function staleView({ kind, runtime }) {
  const what = runtime
    ? t("Old result: the code has changed since.", "이전 결과입니다. 그 뒤로 코드가 바뀌었습니다.")
    : t("Old result: the output or its input has changed since.", "이전 결과입니다. 그 뒤로 출력이나 입력이 바뀌었습니다.");
  return html`<div class="notice" id="stale">
    <strong role="status">${what}</strong>
    <button class="primary" id="again" @click=${() => startAttempt(kind)}>
      ${kind === "run" ? t("Run again", "다시 실행") : t("Check again", "다시 채점")}
    </button>
  </div>`;
}

/** A wrong loop can print another input's answer too, so the learner is asked. @type {(attempt: Attempt, other: number) => unknown} */
function otherInputView({ problem, chosenCase }, other) {
  const [chosen, right] = [chosenCase, other].map((index) => say(problem.view.cases[index].label));
  function change() {
    chooseCase(other);
    startAttempt("check");
  }
  return message(
    t(`This is the picture for ${right}, but ${chosen} is chosen`, `${right}일 때의 그림인데, 지금은 ${chosen} 기준으로 채점했습니다`),
    t(
      `If you did run your program with ${chosen}, it draws the wrong size.`,
      `정말 ${chosen} 값을 넣고 실행한 결과라면, 프로그램이 크기가 다른 그림을 그리고 있습니다.`,
    ),
    html`<button class="primary" id="change-case" @click=${change}>
      ${t(`Check it as ${right}`, `${right} 기준으로 채점`)}
    </button>`,
  );
}

/** A right output is not called accepted while its time or memory is in doubt. @param {Report} report */
function standingOf({ verdict, finding, doubts = [] }) {
  if (finding) return { ...verdict, look: "bad" };
  const instead = doubts.find((doubt) => doubt.instead)?.instead;
  return instead ? { code: `${instead[0]}?`, words: instead[1], look: "unsure" } : { ...verdict, look: "good" };
}

/** How far the solution got. @type {(attempt: Attempt, report: Report) => string} */
function reachOf({ problem, runtime, chosenCase }, { verdict, passed, finding, doubts }) {
  const { cases } = problem.view;
  if (!runtime) {
    const only = say(cases[chosenCase].label);
    return t(`Only the output for ${only} was compared.`, `${only}일 때의 출력만 비교했습니다.`);
  }
  if (!finding && doubts?.length) return "";
  if (!finding)
    return t(
      passed === 1 ? "The one input passes." : `All ${passed} inputs pass.`,
      `입력 ${passed}개를 모두 통과했습니다.`,
    );
  if (verdict.code === "CE" || cases.length === 1) return "";
  const failed = say(cases[passed].label);
  if (!passed) return t(`It fails on the first input, ${failed}.`, `첫 입력인 ${failed}부터 통과하지 못합니다.`);
  return t(
    `It passes ${passed} of ${cases.length} inputs, and fails at ${failed}.`,
    `입력 ${cases.length}개 중 ${passed}개까지 맞고 ${failed}에서 틀립니다.`,
  );
}

/** @type {(attempt: Attempt, report: Report) => unknown} */
function reportView(attempt, report) {
  const { finding, rightFor, doubts = [] } = report;
  if (typeof rightFor === "number") return otherInputView(attempt, rightFor);
  const { code, words, look } = standingOf(report);
  return html`<div class="verdict ${look}" data-verdict=${code}>
      <h2><span class="badge">${code}</span> ${sentence(words)}</h2>
      <p>${reachOf(attempt, report)}</p>
      ${doubts.map(({ reason }) => html`<p class="doubt">${sentence(reason)}.</p>`)}
    </div>
    ${finding ? findingView(attempt, report, finding) : watchButton(attempt)}`;
}

/** @type {(attempt: Attempt, report: Report, finding: Finding) => unknown} */
function findingView(attempt, { passed, caseToWatch }, { code: name, headline, help, input, n, place, pictures, quoted }) {
  const { problem, runtime, code } = attempt;
  // A finding may show a larger input than the first that fails.
  const shown = problem.view.cases.findIndex(({ label }, at) => at >= passed && label.en === input?.en);
  /** @type {((cell: [number, number]) => void) | undefined} */
  const onCell = typeof caseToWatch === "number" ? (cell) => watch(attempt, Math.max(shown, passed), cell) : undefined;
  const cell =
    place &&
    t(
      `, row ${place.row + 1}, column ${place.column + 1}`,
      `, 출력 ${place.row + 1}번째 줄 ${place.column + 1}번째 칸`,
    );
  const lesson = addressOf("learn", { ...problem.address, n, cell: place && `${place.row},${place.column}` });
  const lessonWords = place
    ? t("See the step that draws this place", "이 자리를 그리는 단계 보기")
    : t("See how the answer is built", "정답을 그리는 과정 보기");
  const usesLong = runtime === CLANG && input && /\blong\b/.test(code.replace(/\blong\s+(long|double)\b/g, ""));
  const longNote = t(
    "Here a long has 4 bytes, and on the judge 8. If yours holds over 2 billion, write long long and check again.",
    "long은 채점 서버에서 8바이트지만 여기서는 4바이트입니다. 21억이 넘는 값을 담는다면 long long으로 바꿔 다시 채점하세요.",
  );
  return html`<h3 class="headline" data-finding=${name}>${sentence(headline)}</h3>
    ${input ? html`<p class="small">${say(input)}${cell}</p>` : ""} ${reportLines(quoted)}
    ${pictures ? picturesView(pictures, onCell) : ""} ${help ? html`<p>${sentence(help)}</p>` : ""}
    ${usesLong ? html`<p class="notice">${longNote}</p>` : ""} ${watchButton(attempt)}
    ${problem.view.hasLessons && n !== null ? html`<a id="to-lesson" href=${lesson}>${lessonWords}</a>` : ""}`;
}

/** @param {string[]} lines */
function reportLines(lines) {
  if (!lines.length) return "";
  return html`<div class="sheet" id="errors" tabindex="0" role="group" aria-label=${t("Error message", "오류 메시지")}>
    <pre>${lines.join("\n")}</pre>
  </div>`;
}

/** @type {(attempt: Attempt, run: SingleRun) => unknown} */
function runView({ problem, chosenCase }, { verdict, output, errors }) {
  const input = say(problem.view.cases[chosenCase].label);
  const outcome =
    verdict.code === "AC"
      ? t(
          "This is the answer for this input. Check tries them all.",
          "이 입력의 정답과 같습니다. 모든 입력은 ‘채점하기’로 확인하세요.",
        )
      : ["WA", "PE"].includes(verdict.code)
        ? t(
            "This differs from the answer. Check shows where.",
            "정답과 다릅니다. ‘채점하기’를 누르면 어디가 다른지 보여 줍니다.",
          )
        : sentence({ en: `${verdict.words.en} (${verdict.code})`, ko: `${verdict.words.ko} (${verdict.code})` });
  const printed = output.text
    ? textView("output", t(`Output for ${input}`, `${input}일 때의 출력`), output)
    : html`<h2>${t("Nothing was printed", "출력이 없습니다")}</h2>`;
  return html`${printed} ${reportLines(errors)}
    <p role="status" data-run=${verdict.code}>${outcome}</p>`;
}

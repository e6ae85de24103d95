// The problem's card: its name, and its answer for one input.
/** @import { TextStart } from "../engine/types.js" */
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { addressOf } from "../app/route.js";
import { pageLanguage } from "../app/settings.js";
import { say, t } from "../app/words.js";
import { engine } from "../engine/page-engine.js";
import { problem } from "../problems/current.js";
import { termsView } from "../problems/terms.js";
import { chooseCase, workspace } from "./workspace.js";

/** The text that each sheet held when it was last scrolled. @type {WeakMap<Element, string>} */
const scrolledFor = new WeakMap();

export function answerView() {
  const { id, title, cases, hasLessons } = problem.view;
  const lesson = addressOf("learn", { ...problem.address, n: cases[workspace.chosenCase].n });
  return html`<section class="card problem-card">
    <h1>${id ? html`<span class="number">${id}</span>` : ""} ${say(title)}</h1>
    ${problem.origin.task ? html`<p id="task">${problem.origin.task}</p>` : ""}
    ${guard([problem, workspace.chosenCase, pageLanguage()], () => [inputChooser(), chosenAnswer()])}
    ${hasLessons ? html`<a href=${lesson}>${t("See how it is built", "그리는 과정 보기")}</a>` : ""} ${termsView()}
  </section>`;
}

function inputChooser() {
  const { cases } = problem.view;
  if (problem.origin.kind === "picture") return "";
  const chosen = workspace.chosenCase;
  /** @type {(label: string, sign: string, index: number) => unknown} */
  const step = (label, sign, index) =>
    html`<button class="icon" aria-label=${label} aria-disabled=${!cases[index]} @click=${() => chooseCase(index)}>
      ${sign}
    </button>`;
  const showSelected = (/** @type {Event} */ { target }) =>
    chooseCase(/** @type {HTMLSelectElement} */ (target).selectedIndex);
  return html`<div class="stepper">
    ${step(t("Previous input", "이전 입력"), "−", chosen - 1)}
    <select id="case" aria-label=${t("Input", "입력")} @change=${showSelected}>
      ${cases.map(({ label }, index) => html`<option .selected=${live(index === chosen)}>${say(label)}</option>`)}
    </select>
    ${step(t("Next input", "다음 입력"), "+", chosen + 1)}
  </div>`;
}

function chosenAnswer() {
  const { input, answer } = engine.call("answer", { case: workspace.chosenCase });
  const inputView = problem.origin.kind === "picture" ? "" : textView("input", t("Input", "입력"), input);
  return html`${inputView}${textView("answer", t("Answer", "정답"), answer)}`;
}

/** @type {(id: string, name: string, start: TextStart) => unknown} */
export function textView(id, name, { text, firstColumn, isWhole }) {
  const part = firstColumn
    ? t(` (a part, from column ${firstColumn + 1})`, ` (${firstColumn + 1}번째 칸부터 일부만)`)
    : t(" (only its start)", " (앞부분만)");
  const width = Math.max(1, ...text.split("\n").map((row) => row.length));
  return html`<h2>${name}${isWhole ? "" : part}</h2>
    <div class="sheet" id=${id} tabindex="0" role="group" aria-label=${name}>
      <pre style="--columns: ${width}">${text}</pre>
    </div>`;
}

/** A wide picture may start with blanks alone, so a new one is scrolled to the first thing in its top row. */
export function showFirstInk() {
  for (const sheet of document.querySelectorAll("#answer, #output")) {
    const picture = /** @type {HTMLElement} */ (sheet.firstElementChild);
    const text = picture.textContent ?? "";
    if (scrolledFor.get(sheet) === text) continue;
    scrolledFor.set(sheet, text);
    const cellWidth = picture.offsetWidth / Number(picture.style.getPropertyValue("--columns"));
    sheet.scrollTo(text.search(/[^ ]/) * cellWidth - sheet.clientWidth / 2, 0);
  }
}

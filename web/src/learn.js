// The Learn screen: the player of `byeol explain`.
/** @import { Player } from "../../crates/byeol-tutor/src/view/player/script/player.js" */
/** @import { Screen } from "./app/shell.js" */
/** @import { Refusal } from "./engine/engine.js" */
import { html } from "lit-html";
import { mountPlayer } from "../../crates/byeol-tutor/src/view/player/script/player.js";
import { go, rewrite } from "./app/route.js";
import { isDark, pageLanguage } from "./app/settings.js";
import { asRefusal, refusal, refusalView, say, t } from "./app/words.js";
import { engine } from "./engine/page-engine.js";
import { addressError, openAddressed, problem } from "./problems/current.js";
import { pickerView, problemListView, showChosenThumbnail } from "./problems/picker.js";

const root = Object.assign(document.createElement("div"), { id: "lesson" });
/** @type {{n: number, data: any, smaller: number | null, larger: number | null} | undefined} */
let lesson;
/** @type {Player | undefined} */
let player;
/** @type {Refusal | undefined} */
let lessonError;
let wanted = new URLSearchParams();
let typedSize = "";
/** The language and the theme that the player was last drawn in. */
let look = "";

/** @type {Screen} */
export const learnScreen = {
  title: () => t("Learn", "배우기"),

  async enter(values) {
    await openAddressed(values);
    stopPlayer();
    if (addressError) return void (lesson = undefined);
    const { cases, sample, hasLessons } = problem.view;
    [wanted, typedSize] = [values, values.get("n") ?? String(cases[sample].n)];
    [lesson, lessonError] = [undefined, hasLessons ? undefined : noRule()];
    try {
      if (hasLessons) lesson = engine.call("lesson", { n: typedSize });
    } catch (error) {
      lessonError = asRefusal(error);
    }
  },

  view: () => [pickerView("learn"), addressError ? "" : lessonView()],

  drawn() {
    showChosenThumbnail();
    const wantedLook = `${pageLanguage()} ${isDark()}`;
    if (lesson && !player) startPlayer(lesson);
    else if (look !== wantedLook) player?.setLanguage(pageLanguage());
    look = wantedLook;
  },

  leave: stopPlayer,
};

function lessonView() {
  const { id, title, hasLessons } = problem.view;
  return html`<div class="lesson-bar">
      <h1>${id ? html`<span class="number">${id}</span>` : ""} ${say(title)}</h1>
      ${problemListView("learn")} ${hasLessons ? sizeView() : ""}
    </div>
    ${refusalView(lessonError)} ${lesson ? root : ""}`;
}

/** @param {NonNullable<typeof lesson>} shown */
function startPlayer({ n, data }) {
  player = mountPlayer(root, data, {
    language: pageLanguage(),
    position: { method: wanted.get("method") ?? undefined, step: Number(wanted.get("step")) },
    onMove: (position) => rewrite("learn", { ...problem.address, n, ...position }),
  });
  const cell = /^(\d+),(\d+)$/.exec(wanted.get("cell") ?? "");
  if (cell) player.showCell(Number(cell[2]), Number(cell[1]));
}

function stopPlayer() {
  player?.destroy();
  player = undefined;
}

function sizeView() {
  const show = (/** @type {unknown} */ n) =>
    n === null || n === undefined || go("learn", { ...problem.address, n: String(n) });
  /** @param {Event} event */
  const showTyped = ({ target }) => show(/** @type {HTMLInputElement} */ (target).value);
  /** @type {(label: string, sign: string, n: number | null | undefined) => unknown} */
  const step = (label, sign, n) =>
    html`<button class="icon" aria-label=${label} aria-disabled=${typeof n !== "number"} @click=${() => show(n)}>
      ${sign}
    </button>`;
  return html`<div class="stepper">
    <label for="lesson-size">N</label>
    ${step(t("Smaller N", "N 줄이기"), "−", lesson?.smaller)}
    <input id="lesson-size" inputmode="numeric" autocomplete="off" .value=${typedSize} @change=${showTyped} />
    ${step(t("Larger N", "N 늘리기"), "+", lesson?.larger)}
  </div>`;
}

function noRule() {
  return refusal(
    [
      "a problem made of cases has no lesson, since byeol does not know its rule",
      "입력과 정답 파일로 만든 문제는 규칙을 알 수 없어서 풀이 과정이 없습니다",
    ],
    ["pick a pattern above", "위에서 다른 문제를 골라 보세요"],
  );
}

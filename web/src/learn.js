// The Learn screen: the player of `byeol explain`.
/** @import { Player } from "../../crates/byeol-tutor/src/view/player/script/player.js" */
/** @import { Screen } from "./app/shell.js" */
/** @import { Refusal } from "./engine/engine.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { mountPlayer } from "../../crates/byeol-tutor/src/view/player/script/player.js";
import { passKeysTo } from "./app/player-keys.js";
import { redraw, redrawNow } from "./app/redraw.js";
import { go, recordEdit, rewrite } from "./app/route.js";
import { isDark, pageLanguage } from "./app/settings.js";
import { asRefusal, refusal, refusalView, say, t } from "./app/words.js";
import { engine } from "./engine/page-engine.js";
import { addressError, openAddressed, problem } from "./problems/current.js";
import { pickerView, problemListView, showChosenThumbnail } from "./problems/picker.js";

/**
 * @typedef {{n: number, data: any, smaller: number | null, larger: number | null}} Lesson
 * @typedef {{n: string, method?: string, step?: number, cell?: string}} Place
 */

const root = Object.assign(document.createElement("div"), { id: "lesson" });
/** @type {Lesson | undefined} */
let lesson;
/** @type {Player | undefined} */
let player;
/** @type {Refusal | undefined} */
let lessonError;
/** Where the player starts, or where it was left, in the problem with the key `placeKey`. @type {Place} */
let place = { n: "" };
let placeKey = "";
/** @type {string | undefined} */
let chosenSpeed;
/** While an N is being typed. @type {{text: string, before: Place, error?: Refusal} | undefined} */
let typing;
/** The language and the theme that the player was last drawn in. */
let look = "";

passKeysTo(() => player);

/** @type {Screen} */
export const learnScreen = {
  title: () => t("Learn", "배우기"),

  async enter(values) {
    stopPlayer();
    [lesson, typing] = [undefined, undefined];
    await openAddressed(values);
    if (addressError) return;
    const { cases, sample, hasLessons } = problem.view;
    if (!hasLessons) return void (lessonError = noRule());
    if (placeKey !== problem.key) [placeKey, place] = [problem.key, { n: String(cases[sample].n) }];
    const { n = place.n, method, step, cell } = Object.fromEntries(values);
    const namesPlace = ["n", "method", "step", "cell"].some((name) => values.has(name));
    lessonError = openLesson(namesPlace ? { n, method, step: Number(step), cell } : place);
    if (lessonError) openLesson(place);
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

/** If it is refused, what is shown stays. @type {(wanted: Place) => Refusal | undefined} */
function openLesson(wanted) {
  try {
    const opened = engine.call("lesson", { n: wanted.n });
    stopPlayer();
    [lesson, place] = [opened, { ...wanted, n: String(opened.n) }];
  } catch (error) {
    return asRefusal(error);
  }
}

function lessonView() {
  const { id, title, hasLessons } = problem.view;
  return html`<div class="lesson-bar">
      <h1>${id ? html`<span class="number">${id}</span>` : ""} ${say(title)}</h1>
      ${problemListView("learn")} ${hasLessons ? sizeView() : ""}
    </div>
    ${refusalView(lessonError)} ${lesson ? root : ""}`;
}

/** @param {Lesson} shown */
function startPlayer({ data }) {
  const address = problem.address;
  const report = () => rewrite("learn", { ...address, ...currentPlace() });
  player = mountPlayer(root, data, { language: pageLanguage(), position: place, chosenSpeed, onMove: report });
  const cell = /^(\d+),(\d+)$/.exec(place.cell ?? "");
  if (cell) player.showCell(Number(cell[2]), Number(cell[1]));
  report();
}

/** @returns {Place} */
const currentPlace = () => (player ? { n: place.n, ...player.position() } : place);

function stopPlayer() {
  if (!player) return;
  [place, chosenSpeed] = [currentPlace(), player.chosenSpeed()];
  player.destroy();
  player = undefined;
}

/** An N takes effect as it is typed. A player that was replaced on leaving the field would lose the click on it. */
function typeSize(/** @type {Event} */ { target }) {
  const { value: text } = /** @type {HTMLInputElement} */ (target);
  const before = typing?.before ?? currentPlace();
  const error = openLesson(text === before.n ? before : { n: text, method: before.method });
  if (error && place.n !== before.n) openLesson(before);
  [typing, lessonError] = [{ text, before, error }, undefined];
  if (lesson) recordEdit("learn", { ...problem.address, ...currentPlace() }, target);
  redrawNow();
}

function finishTyping() {
  if (!typing) return;
  [lessonError, typing] = [typing.error, undefined];
  redraw();
}

/** A refusal moves what is below it, so it waits for the end of a click. */
function finishOnLeaving() {
  if (document.querySelector(":active")) addEventListener("mouseup", finishTyping, { once: true });
  else finishTyping();
}

/** @param {KeyboardEvent} event */
function finishOnEnter({ key }) {
  if (key !== "Enter") return;
  finishTyping();
  if (!lessonError) player?.focus();
}

function sizeView() {
  const show = (/** @type {number} */ n) => go("learn", { ...problem.address, n, method: currentPlace().method });
  /** @type {(label: string, sign: string, n: number | null | undefined) => unknown} */
  const step = (label, sign, n) =>
    html`<button class="icon" aria-label=${label} aria-disabled=${!n} @click=${() => n && show(n)}>${sign}</button>`;
  return html`<div class="stepper">
    <label for="lesson-size">N</label>
    ${step(t("Smaller N", "N 줄이기"), "−", lesson?.smaller)}
    <input
      id="lesson-size"
      inputmode="numeric"
      autocomplete="off"
      .value=${live(typing?.text ?? place.n)}
      @input=${typeSize}
      @keydown=${finishOnEnter}
      @blur=${finishOnLeaving}
    />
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

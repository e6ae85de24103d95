// "Watch my program": the player, on a record of the code that was checked.
/** @import { Player } from "../../../crates/byeol-tutor/src/view/player/script/player.js" */
/** @import { Watched, Words } from "../engine/types.js" */
/** @import { Attempt } from "./attempt.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { mountPlayer } from "../../../crates/byeol-tutor/src/view/player/script/player.js";
import { redrawNow } from "../app/redraw.js";
import { isDark, pageLanguage } from "../app/settings.js";
import { say, sentence, t } from "../app/words.js";
import { carryOut, reasonOf } from "../engine/judge.js";
import { busy, message } from "./progress.js";
import { workspace } from "./workspace.js";

/**
 * @typedef {object} Watching
 * @property {Attempt} attempt
 * @property {number} chosenCase
 * @property {[row: number, column: number]} [cell] Where to open, counted from 1.
 * @property {AbortController} stopping
 * @property {Watched} [data]
 * @property {Words} [failure]
 * @property {Player} [player]
 * @property {string} [look] The language and the theme that the player was last drawn in.
 */

const root = Object.assign(document.createElement("div"), { id: "watched" });
/** @type {Watching | undefined} */
let watching;
/** The last record of each attempt, so that a second look costs no second run. @type {WeakMap<Attempt, [number, Watched]>} */
const kept = new WeakMap();

const dialog = () => /** @type {HTMLDialogElement | null} */ (document.querySelector("#watch"));

/** @type {(attempt: Attempt, chosenCase: number, cell?: Watching["cell"]) => Promise<void>} */
export async function watch(attempt, chosenCase, cell) {
  stopWatching();
  const [keptCase, data] = kept.get(attempt) ?? [];
  /** @type {Watching} */
  const own = { attempt, chosenCase, cell, stopping: new AbortController() };
  [watching, own.data] = [own, keptCase === chosenCase ? data : undefined];
  redrawNow();
  if (own.data) return;
  try {
    const { problem, runtime, language: extension, code } = attempt;
    const work = { kind: /** @type {const} */ ("watch"), extension, code, case: chosenCase };
    own.data = await carryOut(problem.origin, work, runtime, own.stopping.signal);
    if (own.data) kept.set(attempt, [chosenCase, own.data]);
    else own.failure = { en: "the code does not compile", ko: "코드가 컴파일되지 않습니다" };
  } catch (error) {
    own.failure = reasonOf(error);
  }
  if (watching === own) redrawNow();
}

export function stopWatching() {
  watching?.stopping.abort();
  watching?.player?.destroy();
  watching = undefined;
}

/** Nothing where the code cannot be recorded. @param {Attempt} attempt */
export function watchButton(attempt) {
  const first = attempt.report?.caseToWatch;
  if (typeof first !== "number") return "";
  return html`<button id="open-watch" aria-haspopup="dialog" @click=${() => watch(attempt, first)}>
    <span aria-hidden="true">▶</span> ${t("Watch my program", "내 코드 따라가기")}
  </button>`;
}

export function watchDialog() {
  // The event comes late, and by then another record may have been asked for.
  const onClose = () => dialog()?.open || (stopWatching(), redrawNow());
  return html`<dialog id="watch" aria-labelledby="watch-title" @close=${onClose} @keydown=${passKey}>
    ${watching ? contentView(watching) : ""}
  </dialog>`;
}

/** Nothing else in the dialog needs keys, so the player gets them wherever the focus is. @param {KeyboardEvent} event */
function passKey(event) {
  if (!root.contains(/** @type {Node} */ (event.target))) watching?.player?.handleKey(event);
}

/** @param {Watching} shown */
function contentView({ attempt, chosenCase, data, failure }) {
  /** @param {Event} event */
  const choose = ({ target }) => watch(attempt, /** @type {HTMLSelectElement} */ (target).selectedIndex);
  const inputs = attempt.problem.view.cases.map(
    ({ label }, at) => html`<option .selected=${live(at === chosenCase)}>${say(label)}</option>`,
  );
  const waiting = () =>
    failure
      ? message(t("This run could not be recorded", "실행 과정을 기록하지 못했습니다"), sentence(failure))
      : busy(t("Recording your program…", "실행 과정을 기록하는 중…"));
  return html`<div class="watch-bar">
      <h2 id="watch-title">${t("Watch my program", "내 코드 따라가기")}</h2>
      <select id="watch-case" aria-label=${t("Input", "입력")} @change=${choose}>
        ${inputs}
      </select>
      <button id="close-watch" autofocus @click=${() => dialog()?.close()}>${t("Close", "닫기")}</button>
    </div>
    ${data ? root : waiting()}`;
}

/** After each drawing. */
export function showWatched() {
  if (watching && watching.attempt !== workspace.attempt) stopWatching();
  if (!watching) return dialog()?.close();
  const { attempt, data, cell, player } = watching;
  const look = `${pageLanguage()} ${isDark()}`;
  if (!watching.look && !dialog()?.open) dialog()?.showModal();
  if (player && watching.look !== look) player.setLanguage(pageLanguage());
  watching.look = look;
  if (player || !data) return;
  // Proved hints say more than what one run shows.
  const hints = attempt.hints?.proof ? attempt.hints.list : data.hints;
  watching.player = mountPlayer(root, { ...data, hints }, { language: pageLanguage() });
  if (cell) watching.player.showCell(cell[1], cell[0]);
  if (document.activeElement?.id !== "watch-case") watching.player.focus();
}

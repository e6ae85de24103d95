// Choosing a problem: by its thumbnail, by its number, or from a teacher's files.
/** @import { Refusal } from "../engine/engine.js" */
/** @import { CatalogueEntry } from "../engine/types.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { redraw } from "../app/redraw.js";
import { go } from "../app/route.js";
import { asRefusal, refusalView, say, t } from "../app/words.js";
import { engine } from "../engine/page-engine.js";
import { addressError, addressFor, problem } from "./current.js";
import { keptView, listedProblems } from "./kept-view.js";
import { leftOutView, ownProblemButton, ownProblemDialog } from "./own.js";
import { linkView } from "./share.js";

/** A character is taller than it is wide. */
const CELL_HEIGHT = 1.7;

/** @type {(CatalogueEntry & {picture: unknown})[] | undefined} */
let catalogue;
/** @type {Refusal | undefined} */
let numberError;
/** @type {string | undefined} */
let scrolledTo;
addEventListener("hashchange", () => (numberError = undefined));

function entries() {
  return (catalogue ??= /** @type {CatalogueEntry[]} */ (engine.call("catalogue")).map((entry) => ({
    ...entry,
    picture: thumbnail(entry.thumbnail),
  })));
}

/** For a screen that has no room for the thumbnails. @param {string} screen */
export function problemListView(screen) {
  /** @param {Event} event */
  const open = ({ target }) => go(screen, { problem: /** @type {HTMLSelectElement} */ (target).value });
  /** @type {(key: string, name: string) => unknown} */
  const option = (key, name) => html`<option value=${key} .selected=${live(key === problem.key)}>${name}</option>`;
  const kept = listedProblems();
  const isListed = problem.view.id || kept.some(({ key }) => key === problem.key);
  return html`<select id="problem-list" aria-label=${t("Problem", "문제")} @change=${open}>
    ${isListed ? "" : option(problem.key, say(problem.view.title))}
    ${kept.map(({ key, title, when }) => option(key, `${title} ${when}`))}
    ${entries().map(({ id, title }) => option(id, `${id} ${say(title)}`))}
  </select>`;
}

/** @param {string} screen */
export function pickerView(screen) {
  /** @param {SubmitEvent} event */
  async function openTyped(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    numberError = undefined;
    try {
      go(screen, await addressFor({ kind: "series", name: String(new FormData(form).get("number")) }));
      form.reset();
    } catch (error) {
      numberError = asRefusal(error);
    }
    redraw();
  }
  const choices = entries().map(
    ({ id, title, picture }) =>
      html`<label title=${say(title)}>
        <input
          type="radio"
          name="problem"
          aria-label="${id} ${say(title)}"
          .checked=${live(id === problem.key && !addressError)}
          @change=${() => go(screen, { problem: id })}
        />
        ${picture}<span>${id}</span>
      </label>`,
  );
  return html`<section class="picker" aria-label=${t("Problems", "문제 고르기")}>
      <div class="thumbnails" role="radiogroup" aria-label=${t("Problem", "문제")}>${choices}</div>
      <div class="other-problems">
        <form @submit=${openTyped}>
          <input
            name="number"
            required
            autocomplete="off"
            enterkeyhint="go"
            placeholder=${t("Number", "문제 번호")}
            aria-label=${t("Problem number", "문제 번호")}
          />
          <button>${t("Go", "이동")}</button>
        </form>
        ${ownProblemButton()}
      </div>
      ${keptView(screen)} ${screen === "learn" && !addressError && !problem.view.id ? [leftOutView(), linkView()] : ""}
    </section>
    ${ownProblemDialog(screen)} ${refusalView(numberError ?? addressError)}`;
}

/** Brings the chosen problem into its strip, without moving the page. */
export function showChosenThumbnail() {
  const chosen = document.querySelector(".thumbnails :checked, #kept-problems [aria-current=true]")?.parentElement;
  const strip = chosen?.parentElement;
  if (!chosen || !strip || (scrolledTo === problem.key && strip.dataset.isPlaced)) return;
  [scrolledTo, strip.dataset.isPlaced] = [problem.key, "yes"];
  const isInSight =
    chosen.offsetLeft >= strip.scrollLeft &&
    chosen.offsetLeft + chosen.offsetWidth <= strip.scrollLeft + strip.clientWidth;
  if (!isInSight) strip.scrollLeft = chosen.offsetLeft - (strip.clientWidth - chosen.offsetWidth) / 2;
}

/** @param {string} text */
function thumbnail(text) {
  const rows = text.trimEnd().split("\n");
  const width = Math.max(...rows.map((row) => row.length));
  const height = width > 1.5 * rows.length ? CELL_HEIGHT : 1;
  const dots = rows.flatMap((row, y) =>
    [...row].map((cell, x) => (cell === " " ? "" : `M${x + 0.5} ${(y + 0.5) * height}h0`)),
  );
  return html`<svg viewBox="0 0 ${width} ${rows.length * height}" aria-hidden="true"><path d=${dots.join("")} /></svg>`;
}

// The sliders and fields of the Stars screen. Each takes effect at once, so leaving one moves nothing.
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { redraw } from "../app/redraw.js";
import { recordEdit } from "../app/route.js";
import { t } from "../app/words.js";
import { addressValues, choose, FEWEST_POINTS, MOST_POINTS, OPTIONS, star } from "./choice.js";

/** One slider for every n would be too coarse for the usual stars. */
const SLIDER_ENDS = [60, 200, MOST_POINTS];

let sliderEnd = SLIDER_ENDS[0];
/** A number that is being typed, which may be half of one. @type {{name: string, text: string} | undefined} */
let typing;

const endAboveN = () => SLIDER_ENDS.find((end) => end > star.n) ?? MOST_POINTS;
const field = (/** @type {Event} */ { target }) => /** @type {HTMLInputElement} */ (target);

export function resetControls() {
  [sliderEnd, typing] = [endAboveN(), undefined];
}

/** @type {(event: Event, changes: Partial<typeof star>) => void} */
function change(event, changes) {
  choose(changes);
  recordEdit("stars", addressValues(), event.target);
  redraw();
}

/** @type {(name: "n" | "m", label: string, least: number, most: number) => unknown} */
function numberView(name, label, least, most) {
  const take = (/** @type {Event} */ event) => change(event, { [name]: field(event).valueAsNumber });
  const slide = (/** @type {Event} */ event) => ((typing = undefined), take(event));
  // Never during a drag, or the value would run away from the pointer.
  const makeRoom = () => ((sliderEnd = Math.max(sliderEnd, endAboveN())), redraw());
  /** @param {Event} event */
  function type(event) {
    typing = { name, text: field(event).value };
    if (!typing.text) return;
    take(event);
    sliderEnd = endAboveN();
  }
  return html`<div class="star-slider">
    <label for="star-${name}">${label}</label>
    <input
      id="star-${name}"
      type="range"
      min=${least}
      max=${most}
      .value=${live(String(star[name]))}
      @input=${slide}
      @change=${makeRoom}
    />
    <input
      id="star-${name}-typed"
      type="number"
      min=${least}
      aria-label=${label}
      .value=${live(typing?.name === name ? typing.text : String(star[name]))}
      @input=${type}
      @change=${() => ((typing = undefined), redraw())}
    />
  </div>`;
}

/** @type {(hasInside: boolean, note: string) => unknown} */
export function controlsView(hasInside, note) {
  const labels = {
    outline: t("Outline only", "외곽선만"),
    fill: t("Filled", "색 채우기"),
    dots: t("Numbered points", "꼭짓점 번호"),
  };
  const optionView = (/** @type {(typeof OPTIONS)[number]} */ option) =>
    html`<label>
      <input
        type="checkbox"
        .checked=${live(star[option])}
        ?disabled=${option !== "dots" && !hasInside}
        @change=${(/** @type {Event} */ event) => change(event, { [option]: field(event).checked })}
      />${labels[option]}
    </label>`;
  return html`${numberView("n", t("Points n", "꼭짓점 n"), FEWEST_POINTS, sliderEnd)}
    ${numberView("m", t("Step m", "간격 m"), 1, star.n - 1)}
    <p id="star-note" class="small" role="status">${note}</p>
    <div class="star-options">${OPTIONS.map(optionView)}</div>
    <div class="star-width">
      <label for="star-width">${t("Width", "별의 너비")}</label>
      <input
        id="star-width"
        inputmode="decimal"
        autocomplete="off"
        placeholder=${t("to fit", "자동")}
        aria-describedby="star-unit"
        .value=${live(star.width)}
        @input=${(/** @type {Event} */ event) => change(event, { width: field(event).value })}
      />
      <span id="star-unit" class="small">${t("mm, printed at 100%", "mm (100%로 인쇄할 때)")}</span>
    </div>`;
}

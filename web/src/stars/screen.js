// The Stars screen: a star polygon {n/m}, its measures and its files.
/** @import { Screen } from "../app/shell.js" */
/** @import { Refusal } from "../engine/engine.js" */
import { html } from "lit-html";
import { redraw } from "../app/redraw.js";
import { rewrite } from "../app/route.js";
import { saveFile } from "../app/saving.js";
import { asRefusal, refusalView, t } from "../app/words.js";
import { engine } from "../engine/page-engine.js";
import { addressValues, chooseAddressed, noteOn, star, wanted } from "./choice.js";
import { controlsView, resetControls } from "./controls.js";

const PDF = "application/pdf";
const FILES = [
  { format: "svg", ending: ".svg", type: "image/svg+xml", name: () => "SVG" },
  { format: "png", ending: ".png", type: "image/png", name: () => "PNG" },
  { format: "pdf", ending: ".pdf", type: PDF, name: () => "PDF (A4)" },
  { format: "worksheet", ending: "_dots.pdf", type: PDF, name: () => t("Worksheet: points only", "활동지 (점만)") },
  { format: "turtle", ending: ".py", type: "text/x-python", name: () => t("Turtle script", "터틀 코드") },
];

/** What has happened since the star last changed. @type {{star: string, walks: number, fileError?: Refusal}} */
let since = { star: "", walks: 0 };

/** @type {Screen} */
export const starsScreen = {
  title: () => t("Stars", "별 그리기"),

  enter(values) {
    chooseAddressed(values);
    resetControls();
    rewrite("stars", addressValues());
  },

  view() {
    if (since.star !== JSON.stringify(star)) since = { star: JSON.stringify(star), walks: 0 };
    const { about, picture, widthError } = drawing();
    const hasSize = star.width.trim() && !widthError;
    return html`<section class="card star-picture">
        <img src="data:image/svg+xml,${encodeURIComponent(picture)}" alt=${about.headline} />
      </section>
      <section class="card star-controls">
        ${controlsView(about.hasInside, noteOn(about.step))} ${refusalView(widthError)}
        <h1>${about.headline}</h1>
        <p>${about.moves}</p>
        <div class="buttons">
          <button class="primary" id="walk" @click=${() => (since.walks++, redraw())}>
            ${t("Watch the turtle draw it", "거북이가 그리는 모습 보기")}
          </button>
        </div>
        <h2>${t("Download", "내려받기")}</h2>
        <div class="buttons">${FILES.map((file) => downloadButton(file, about.step))}</div>
        ${widthError ? "" : refusalView(since.fileError)}
        <h2>${hasSize ? t("Measures", "치수") : t("Measures, at radius 1", "치수 (반지름이 1일 때)")}</h2>
        <dl class="measures">
          ${about.measures.slice(hasSize ? 0 : 1).map(
            (/** @type {string[]} */ [name, value]) =>
              html`<div>
                <dt>${name}</dt>
                <dd>${value}</dd>
              </div>`,
          )}
        </dl>
        <p class="small">${about.reason}</p>
      </section>`;
  },
};

/** A width that is refused is left out of the picture. @returns {{about: any, picture: string, widthError?: Refusal}} */
function drawing() {
  /** @param {object} star */
  function of(star) {
    const { bytes } = engine.exchange("starFile", { star, format: since.walks ? "animatedSvg" : "svg" });
    // A picture plays again only if its address is new.
    const picture = `${new TextDecoder().decode(bytes)}<!-- ${since.walks} -->`;
    return { about: engine.call("star", { star }), picture };
  }
  try {
    return of(wanted());
  } catch (error) {
    return { widthError: asRefusal(error), ...of({ ...wanted(), width: "" }) };
  }
}

/** @type {(file: (typeof FILES)[number], step: number) => unknown} */
function downloadButton({ format, ending, type, name }, step) {
  function save() {
    try {
      saveFile(`star_${star.n}_${step}${ending}`, type, engine.exchange("starFile", { star: wanted(), format }).bytes);
      since.fileError = undefined;
    } catch (error) {
      since.fileError = asRefusal(error);
    }
    redraw();
  }
  return html`<button data-format=${format} @click=${save}>${name()}</button>`;
}

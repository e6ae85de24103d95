// The Stars screen: a star polygon {n/m}, its measures and its files.
/** @import { Screen } from "./app/shell.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { redraw } from "./app/redraw.js";
import { rewrite } from "./app/route.js";
import { pageLanguage } from "./app/settings.js";
import { t } from "./app/words.js";
import { engine } from "./engine/page-engine.js";
import { saveFile } from "./files.js";

const [FEWEST_POINTS, MOST_ON_SLIDER, MOST_POINTS] = [3, 60, 1000];
const OPTIONS = /** @type {const} */ (["outline", "fill", "dots"]);
const FILES = [
  { format: "svg", extension: "svg", type: "image/svg+xml", name: () => "SVG" },
  { format: "png", extension: "png", type: "image/png", name: () => "PNG" },
  { format: "pdf", extension: "pdf", type: "application/pdf", name: () => "PDF (A4)" },
  { format: "turtle", extension: "py", type: "text/x-python", name: () => t("Turtle script", "터틀 코드") },
];

const star = { n: 7, m: 3, outline: false, fill: false, dots: true };
/** Counts the turtle's walks since the star last changed. */
let walks = 0;
let wasCut = false;

/** @type {Screen} */
export const starsScreen = {
  title: () => t("Stars", "별 그리기"),

  enter(values) {
    if (!values.has("n")) return;
    set({ n: Number(values.get("n")), m: Number(values.get("m") ?? 2) });
    for (const option of OPTIONS) star[option] = values.has(option);
  },

  view() {
    const about = engine.call("star", { star: wanted() });
    // A picture plays again only if its address is new.
    const picture = `${new TextDecoder().decode(fileOf(walks ? "animatedSvg" : "svg"))}<!-- ${walks} -->`;
    return html`<section class="card star-picture">
        <img src="data:image/svg+xml,${encodeURIComponent(picture)}" alt=${about.headline} />
      </section>
      <section class="card star-controls">
        ${controlsView(about.hasInside)}
        <h1>${about.headline}</h1>
        <p>${about.moves}</p>
        <div class="buttons">
          <button class="primary" id="walk" @click=${() => (walks++, redraw())}>
            ${t("Watch the turtle draw it", "거북이가 그리는 모습 보기")}
          </button>
        </div>
        <h2>${t("Download", "내려받기")}</h2>
        <div class="buttons">${FILES.map(downloadButton)}</div>
        <h2>${t("Measures, at radius 1", "치수 (반지름이 1일 때)")}</h2>
        <dl class="measures">
          ${about.measures.slice(1).map(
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

const wanted = () => ({ ...star, inKorean: pageLanguage() === "ko" });
const fileOf = (/** @type {string} */ format) => engine.exchange("starFile", { star: wanted(), format }).bytes;
const largestStep = () => Math.floor(star.n / 2);

/** @param {Partial<typeof star>} changes */
function set(changes) {
  /** @type {(value: number, least: number, most: number) => number} */
  const within = (value, least, most) => Math.min(Math.max(Math.round(value) || least, least), most);
  Object.assign(star, changes);
  star.n = within(star.n, FEWEST_POINTS, MOST_POINTS);
  star.m = within(star.m, 1, largestStep());
  wasCut = (changes.n ?? star.n) !== star.n || (changes.m ?? star.m) !== star.m;
  walks = 0;
}

/** @param {Partial<typeof star>} changes */
function change(changes) {
  set(changes);
  rewrite("stars", {
    n: star.n,
    m: star.m,
    ...Object.fromEntries(OPTIONS.map((option) => [option, star[option] ? 1 : undefined])),
  });
  redraw();
}

/** @param {boolean} hasInside */
function controlsView(hasInside) {
  const field = (/** @type {Event} */ { target }) => /** @type {HTMLInputElement} */ (target);
  /** @type {(name: "n" | "m", label: string, least: number, most: number) => unknown} */
  const slider = (name, label, least, most) => {
    const take = (/** @type {Event} */ event) => change({ [name]: Number(field(event).value) });
    return html`<div class="star-slider">
      <label for="star-${name}">${label}</label>
      <input
        id="star-${name}"
        type="range"
        min=${least}
        max=${most}
        .value=${live(String(star[name]))}
        @input=${take}
      />
      <input type="number" min=${least} aria-label=${label} .value=${live(String(star[name]))} @change=${take} />
    </div>`;
  };
  const labels = {
    outline: t("Outline only", "외곽선만"),
    fill: t("Filled", "색 채우기"),
    dots: t("Numbered points", "꼭짓점 번호"),
  };
  const options = OPTIONS.map((option) => {
    const take = (/** @type {Event} */ event) => change({ [option]: field(event).checked });
    return html`<label>
      <input
        type="checkbox"
        .checked=${live(star[option])}
        ?disabled=${option !== "dots" && !hasInside}
        @change=${take}
      />${labels[option]}
    </label>`;
  });
  const range = t(
    `Here n is a whole number from ${FEWEST_POINTS} to ${MOST_POINTS}, and m one from 1 to half of n.`,
    `n은 ${FEWEST_POINTS}부터 ${MOST_POINTS}까지, m은 1부터 n의 절반까지의 정수입니다.`,
  );
  return html`${slider("n", t("Points n", "꼭짓점 n"), FEWEST_POINTS, Math.max(MOST_ON_SLIDER, star.n))}
    ${slider("m", t("Step m", "간격 m"), 1, largestStep())}
    ${wasCut ? html`<p class="notice" role="alert">${range}</p>` : ""}
    <div class="star-options">${options}</div>`;
}

/** @param {(typeof FILES)[number]} file */
function downloadButton({ format, extension, type, name }) {
  const save = () => saveFile(`star_${star.n}_${star.m}.${extension}`, type, fileOf(format));
  return html`<button data-format=${format} @click=${save}>${name()}</button>`;
}

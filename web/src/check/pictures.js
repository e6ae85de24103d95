// The learner's output beside the answer, with the cells that differ marked.
/** @import { Pictures } from "../engine/types.js" */
import { html } from "lit-html";
import { inPlainSymbols } from "../../../crates/byeol-tutor/src/view/player/script/glyphs.js";
import { say, t } from "../app/words.js";

/** @type {Element | null} */
let scrolled = null;

/** @param {Pictures} pictures @param {(cell: [row: number, column: number]) => void} [onCell] For a click on a marked cell. */
export function picturesView(pictures, onCell) {
  const { rows, firstRow, firstColumn, isWhole, legend } = pictures;
  const width = Math.max(1, ...rows.flatMap(({ yours, expected }) => [yours?.length ?? 0, expected?.length ?? 0]));
  const digits = String(firstRow + rows.length).length;
  /** @type {(side: "yours" | "expected", name: string) => unknown} */
  const picture = (side, name) =>
    html`<figure class=${side}>
      <figcaption>${name}</figcaption>
      <div class="sheet" tabindex="0" role="group" aria-label=${name} @scroll=${scrollTogether}>
        <div class="rows" style="--columns: ${width + digits + 2}; --digits: ${digits}">
          ${rows.map((row, at) => rowView(firstRow + at + 1, row[side], row.marks))}
        </div>
      </div>
    </figure>`;
  const [top, bottom, left, right] = [firstRow + 1, firstRow + rows.length, firstColumn + 1, firstColumn + width];
  const part = t(
    `Only rows ${top} to ${bottom} and columns ${left} to ${right} are shown.`,
    `그림이 커서 ${top}~${bottom}번째 줄, ${left}~${right}번째 칸만 보여 줍니다.`,
  );
  const hasAbsentRows = rows.some(({ yours, expected }) => yours === null || expected === null);
  /** @param {MouseEvent} event */
  function pick({ target, clientX }) {
    const run = /** @type {HTMLElement} */ (target);
    if (!run.matches(".differs")) return;
    const { left, width } = run.getBoundingClientRect();
    const length = [...(run.textContent ?? "")].length;
    const within = Math.max(0, Math.min(Math.floor(((clientX - left) / width) * length), length - 1));
    onCell?.([Number(run.parentElement?.dataset.row), firstColumn + Number(run.dataset.start) + within + 1]);
  }
  const differs = onCell ? t("differs: click one to see why", "서로 다른 칸 (누르면 그 단계로)") : t("differs", "서로 다른 칸");
  return html`<div class="pictures ${onCell ? "opens-watch" : ""}" @click=${pick}>
      ${picture("yours", t("Yours", "내 출력"))}${picture("expected", t("Answer", "정답"))}
    </div>
    <p class="small picture-legend">
      <span><i class="differs"></i> ${differs}</span>
      ${hasAbsentRows ? html`<span><i class="absent"></i> ${t("no such row", "없는 줄")}</span>` : ""}
      <span>${inPlainSymbols(say(legend))}</span>
      ${isWhole ? "" : html`<span>${part}</span>`}
    </p>`;
}

/** @type {(number: number, text: string | null, marks: number[]) => unknown} */
function rowView(number, text, marks) {
  return html`<div data-row=${number} class=${text === null ? "absent" : ""}>${cells(text, marks)}</div>`;
}

/**
 * A row as runs of like cells. A marked cell past its end is drawn empty.
 * @type {(text: string | null, marks: number[]) => unknown}
 */
function cells(text, marks) {
  if (text === null) return "";
  const [characters, marked] = [[...inPlainSymbols(text)], new Set(marks)];
  /** @type {{kind: string, start: number, text: string}[]} */
  const runs = [];
  for (let at = 0; at < Math.max(characters.length, (marks.at(-1) ?? -1) + 1); at++) {
    const character = characters[at] ?? " ";
    const kind = [marked.has(at) && "differs", "· ".includes(character) && "blank"].filter(Boolean).join(" ");
    const last = runs.at(-1);
    if (last?.kind === kind) last.text += character;
    else runs.push({ kind, start: at, text: character });
  }
  return runs.map(({ kind, start, text }) => (kind ? html`<span class=${kind} data-start=${start}>${text}</span>` : text));
}

/** @param {Event} event */
function scrollTogether({ target }) {
  const { scrollLeft, scrollTop } = /** @type {Element} */ (target);
  for (const sheet of document.querySelectorAll(".pictures .sheet")) {
    if (Math.abs(sheet.scrollLeft - scrollLeft) + Math.abs(sheet.scrollTop - scrollTop) > 1)
      sheet.scrollTo(scrollLeft, scrollTop);
  }
}

/** Scrolls new pictures to their first difference. */
export function showFirstMark() {
  const pictures = document.querySelector(".pictures");
  if (pictures === scrolled) return;
  scrolled = pictures;
  const mark = /** @type {HTMLElement | null | undefined} */ (pictures?.querySelector(".differs"));
  const sheet = mark?.closest(".sheet");
  if (mark && sheet)
    sheet.scrollTo(mark.offsetLeft - sheet.clientWidth * 0.7, mark.offsetTop - sheet.clientHeight * 0.7);
}

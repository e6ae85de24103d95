// The star that the visitor has chosen, and its address.
import { pageLanguage } from "../app/settings.js";
import { t } from "../app/words.js";

export const [FEWEST_POINTS, MOST_POINTS] = [3, 1000];
const MOST_STEP = 1_000_000;
export const OPTIONS = /** @type {const} */ (["outline", "fill", "dots"]);

/** m stays as it was chosen, whatever n becomes. */
export const star = { n: 7, m: 3, outline: false, fill: false, dots: true, width: "" };
let wasCut = false;

/** @param {Partial<typeof star>} changes */
export function choose(changes) {
  /** @type {(value: number, least: number, most: number) => number} */
  const within = (value, least, most) => Math.min(Math.max(Math.round(value) || least, least), most);
  const { n, m } = Object.assign(star, changes);
  [star.n, star.m] = [within(n, FEWEST_POINTS, MOST_POINTS), within(m, 1, MOST_STEP)];
  wasCut = n !== star.n || m !== star.m;
}

/** An address with an n describes a whole star, and any other changes the last one. @param {URLSearchParams} values */
export function chooseAddressed(values) {
  const changes = values.has("n") ? { m: 2, outline: false, fill: false, dots: false, width: "" } : {};
  for (const [name, value] of values) {
    if (name === "n" || name === "m") Object.assign(changes, { [name]: Number(value) });
    if (name === "width") Object.assign(changes, { width: value });
    if (OPTIONS.some((option) => option === name)) {
      Object.assign(changes, { [name]: !/^(0|false|no|off)$/i.test(value) });
    }
  }
  choose(changes);
}

export function addressValues() {
  const options = OPTIONS.map((option) => [option, star[option] ? 1 : undefined]);
  return { n: star.n, m: star.m, ...Object.fromEntries(options), width: star.width || undefined };
}

const goesNowhere = () => star.m % star.n === 0;

/** For the engine. A slider may pass a step that draws nothing, and the polygon then stands in. */
export const wanted = () => ({ ...star, m: goesNowhere() ? 1 : star.m, inKorean: pageLanguage() === "ko" });

/** Why the star that is drawn is not the one that was asked for. @param {number} drawnStep */
export function noteOn(drawnStep) {
  const { n, m } = star;
  if (wasCut) {
    return t(
      `Here n is a whole number from ${FEWEST_POINTS} to ${MOST_POINTS}, and m one from 1 to a million.`,
      `n은 ${FEWEST_POINTS}부터 ${MOST_POINTS}까지, m은 1부터 100만까지의 정수입니다.`,
    );
  }
  if (goesNowhere()) {
    return t(
      `With ${n} points, a step of ${m} goes nowhere, so this is {${n}/1}.`,
      `꼭짓점이 ${n}개일 때 ${m}칸씩 가면 제자리라서 {${n}/1}을 그렸습니다.`,
    );
  }
  if (m === drawnStep) return "";
  return t(`{${n}/${m}} is the same figure as {${n}/${drawnStep}}.`, `같은 도형입니다: {${n}/${m}} = {${n}/${drawnStep}}`);
}

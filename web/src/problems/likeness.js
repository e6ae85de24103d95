// Whether one problem may be another's corrected version. A folder's name shows nothing: many are called `cases`.
/** @import { Origin } from "../engine/types.js" */

/** Of a text, the share that a correction in one place leaves as it was. */
const UNTOUCHED_SHARE = 0.8;

/** @type {(one: Origin, other: Origin) => boolean} */
export function areAlike(one, other) {
  if (one.title && one.title === other.title) return true;
  const [these, those] = [partsOf(one), partsOf(other)];
  const known = new Set(those);
  const common = these.filter((part) => known.has(part)).length;
  const holdsAll = common > 1 && common === Math.min(these.length, those.length);
  return (
    holdsAll || 2 * common > Math.max(these.length, those.length) || differInOnePlace(these.join("\n"), those.join("\n"))
  );
}

/** A rule's lines, a whole picture, or each case with its answer. @type {(origin: Origin) => string[]} */
function partsOf(origin) {
  const lines = (/** @type {string} */ text) => text.trimEnd().split(/\r?\n/);
  if (origin.kind === "series") return [];
  if (origin.kind !== "cases") {
    // Most rules have these in common.
    const telling = lines(origin.text).filter((line) => !/^\s*($|#|version\b|unit\b)/.test(line));
    return origin.kind === "rule" ? telling : [lines(origin.text).join("\n")];
  }
  /** @type {Map<string, string>} */
  const cases = new Map();
  for (const [path, text] of origin.files) {
    const name = path.replace(/\.\w+(\.txt)?$/i, "");
    cases.set(name, `${cases.get(name) ?? ""}${lines(text).join("\n")}\n`);
  }
  return [...cases.values()];
}

/** @type {(one: string, other: string) => boolean} */
function differInOnePlace(one, other) {
  const [shorter, longer] = [Math.min(one.length, other.length), Math.max(one.length, other.length)];
  let [start, end] = [0, 0];
  while (start < shorter && one[start] === other[start]) start++;
  while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end++;
  return start + end >= Math.min(UNTOUCHED_SHARE * longer, longer - 1);
}

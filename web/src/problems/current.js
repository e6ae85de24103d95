// The problem that the address names, which Check and Learn share.
/** @import { Refusal } from "../engine/engine.js" */
/** @import { Origin, ProblemView } from "../engine/types.js" */
import { choose, settings } from "../app/settings.js";
import { asRefusal, refusal } from "../app/words.js";
import { engine } from "../engine/page-engine.js";
import { keyOf, originOf, packed } from "./link.js";

/**
 * @typedef {{problem?: string, shared?: string}} Address What names a problem after `#/check?`.
 * @typedef {{key: string, origin: Origin, view: ProblemView, address: Address}} OpenProblem
 */

export const FIRST_PROBLEM = "2442";

/** Only its address is there before a screen has opened one. */
export let problem = /** @type {OpenProblem} */ ({ address: {} });
/** Why the address could not be followed. The last problem stays open. @type {Refusal | undefined} */
export let addressError;
/** Problems that are too large for a link last as long as the page. @type {Map<string, Origin>} */
const unlinked = new Map();

/** @param {URLSearchParams} values */
export async function openAddressed(values) {
  const shared = values.get("shared");
  const usual = problem.key ? problem.address : { problem: String(settings.problem ?? FIRST_PROBLEM) };
  const named = values.get("problem");
  addressError = undefined;
  try {
    await open(shared !== null ? { shared } : named !== null ? { problem: named } : usual);
  } catch (error) {
    addressError = asRefusal(error);
    await open(problem.key ? problem.address : { problem: FIRST_PROBLEM });
  }
}

/** @param {Address} address */
async function open(address) {
  const isOpen =
    problem.key && address.shared === problem.address.shared && address.problem === problem.address.problem;
  if (isOpen) return void engine.open(problem.origin);
  const origin = address.shared === undefined ? originNamed(address.problem ?? "") : await originOf(address.shared);
  const view = engine.open(origin);
  const isOfSeries = origin.kind === "series" && view.id;
  problem = { key: isOfSeries || keyOf(origin), origin, view, address: isOfSeries ? { problem: isOfSeries } : address };
  if (isOfSeries) choose({ problem: isOfSeries });
}

/** @type {(name: string) => Origin} */
function originNamed(name) {
  if (!name.startsWith("own-")) return { kind: "series", name };
  const origin = unlinked.get(name);
  if (origin) return origin;
  throw refusal(
    [
      "that problem was too large for a link, so this address does not hold it",
      "너무 커서 링크에 담지 못한 문제라 이 주소로는 열 수 없습니다",
    ],
    [
      "open its files again with “Own problem”; your code for it is still saved",
      "‘내 문제’에서 파일을 다시 여세요. 작성하던 코드는 저장돼 있습니다",
    ],
  );
}

/** Refuses a problem that cannot be opened. @type {(origin: Origin) => Promise<Address>} */
export async function addressFor(origin) {
  const { id } = engine.open(origin);
  engine.open(problem.origin);
  if (origin.kind === "series") return { problem: id ?? "" };
  const shared = await packed(origin);
  if (shared) return { shared };
  unlinked.set(keyOf(origin), origin);
  return { problem: keyOf(origin) };
}

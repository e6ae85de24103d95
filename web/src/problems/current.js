// The problem that the address names, which Check and Learn share.
/** @import { Refusal } from "../engine/engine.js" */
/** @import { Origin, ProblemView } from "../engine/types.js" */
import { choose, settings } from "../app/settings.js";
import { asRefusal, refusal } from "../app/words.js";
import { engine } from "../engine/page-engine.js";
import { keyOf, packed, unpackedLink } from "./link.js";

/**
 * @typedef {{problem?: string, shared?: string}} Address What names a problem after `#/check?`.
 * @typedef {{key: string, origin: Origin, view: ProblemView, address: Address}} OpenProblem
 */

export const FIRST_PROBLEM = "2442";
/** For an address that was cut short before it named one. */
export const NO_PROBLEM = { problem: "" };

/** Only its address is there before a screen has opened one. */
export let problem = /** @type {OpenProblem} */ ({ address: {} });
/** Why the address names no problem. None is shown then, since a verdict would be about another. */
export let addressError = /** @type {Refusal | undefined} */ (undefined);
/** That of the open problem, or the one that could not be followed. @type {Address} */
export let wantedAddress = {};
/** Problems that are too large for a link last as long as the page. @type {Map<string, Origin>} */
const unlinked = new Map();

/** @param {URLSearchParams} values */
export async function openAddressed(values) {
  const [shared, named] = [values.get("shared"), values.get("problem")];
  const usual = problem.key ? problem.address : { problem: String(settings.problem ?? FIRST_PROBLEM) };
  const address = shared !== null ? { shared } : named !== null ? { problem: named } : usual;
  try {
    await open(address);
    [wantedAddress, addressError] = [problem.address, undefined];
  } catch (error) {
    [wantedAddress, addressError] = [address, asRefusal(error)];
  }
}

/** @param {Address} address */
async function open(address) {
  const isOpen =
    problem.key && address.shared === problem.address.shared && address.problem === problem.address.problem;
  if (isOpen) return void engine.open(problem.origin);
  const { origin, shared } =
    address.shared === undefined
      ? { origin: originNamed(address.problem ?? ""), shared: undefined }
      : await unpackedLink(address.shared);
  const view = engine.open(origin);
  const isOfSeries = origin.kind === "series" && view.id;
  const whole = isOfSeries ? { problem: isOfSeries } : shared ? { shared } : address;
  problem = { key: isOfSeries || keyOf(origin), origin, view, address: whole };
  if (isOfSeries) choose({ problem: isOfSeries });
}

/** @type {(name: string) => Origin} */
function originNamed(name) {
  // The command takes 2 for the second of the series, but a link has it only as the start of 2448 or the like.
  if (/^\d{0,3}$/.test(name)) throw cutShort();
  if (!name.startsWith("own-")) return { kind: "series", name: /^\d{4,}/.exec(name)?.[0] ?? name };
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

function cutShort() {
  return refusal(
    ["this link names no problem", "어느 문제인지 알 수 없는 링크입니다"],
    [
      "a messenger may have cut it short: ask for the whole of it, or pick a problem above",
      "메신저에서 링크 뒷부분이 잘렸을 수 있습니다. 전체 링크를 다시 받거나, 위에서 문제를 고르세요",
    ],
  );
}

/** Refuses a problem that cannot be opened. @type {(origin: Origin) => Promise<Address>} */
export async function addressFor(origin) {
  const { id } = engine.open(origin);
  if (problem.key) engine.open(problem.origin);
  if (origin.kind === "series") return { problem: id ?? "" };
  const shared = await packed(origin);
  if (shared) return { shared };
  const name = keyOf(origin) + (origin.classroom ? "" : "-strict");
  unlinked.set(name, origin);
  return { problem: name };
}

// The problem that the address names, which Check and Learn share.
/** @import { Refusal } from "../engine/engine.js" */
/** @import { Origin, ProblemView } from "../engine/types.js" */
import { choose, settings } from "../app/settings.js";
import { asRefusal, refusal } from "../app/words.js";
import { engine } from "../engine/page-engine.js";
import { keepProblem, keptOrigin, keptProblem, unlinked } from "./kept.js";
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

/** @param {URLSearchParams} values */
export async function openAddressed(values) {
  const [shared, named] = [values.get("shared"), values.get("problem")];
  const given = shared !== null ? { shared } : named !== null ? { problem: named } : undefined;
  const address = given ?? (problem.key ? problem.address : lastAddress());
  try {
    await open(address);
    [wantedAddress, addressError] = [problem.address, undefined];
  } catch (error) {
    [wantedAddress, addressError] = [address, asRefusal(error)];
  }
}

/** @returns {Address} */
function lastAddress() {
  const last = String(settings.problem ?? FIRST_PROBLEM);
  return keptProblem(last)?.address ?? { problem: isOwnKey(last) ? FIRST_PROBLEM : last };
}

const isOwnKey = (/** @type {string} */ name) => name.startsWith("own-");

/** @param {Address} address */
async function open(address) {
  const isOpen =
    problem.key &&
    address.shared === problem.address.shared &&
    address.problem === problem.address.problem &&
    (unlinked.get(address.problem ?? "") ?? problem.origin) === problem.origin;
  const next = isOpen ? problem : await problemAt(address);
  // Nothing is awaited once the problem has changed, or a screen might be drawn with the last one's state.
  if (!next.view.id && !(isOpen && keptProblem(next.key))) await keepProblem(next);
  engine.open(next.origin);
  problem = next;
  if (!isOpen) choose({ problem: problem.key });
}

/** @type {(address: Address) => Promise<OpenProblem>} */
async function problemAt({ problem: name = "", shared: given }) {
  const text = given ?? (unlinked.has(name) ? undefined : keptProblem(name)?.address.shared);
  const { origin, shared } =
    text === undefined ? { origin: await originNamed(name), shared: undefined } : await unpackedLink(text);
  const view = engine.open(origin);
  if (origin.kind === "series" && view.id) return { key: view.id, origin, view, address: { problem: view.id } };
  const title = origin.title ? { en: origin.title, ko: origin.title } : view.title;
  return { key: keyOf(origin), origin, view: { ...view, title }, address: shared ? { shared } : { problem: name } };
}

/** @type {(name: string) => Promise<Origin>} */
async function originNamed(name) {
  // The command takes 2 for the second of the series, but a link has it only as the start of 2448 or the like.
  if (/^\d{0,3}$/.test(name)) throw cutShort();
  if (!isOwnKey(name)) return { kind: "series", name: /^\d{4,}/.exec(name)?.[0] ?? name };
  const origin = await keptOrigin(name);
  if (origin) return origin;
  throw refusal(
    [
      "that problem was too large for a link, and this browser does not have it",
      "너무 커서 링크에 담지 못한 문제인데, 이 브라우저에는 저장돼 있지 않습니다",
    ],
    [
      "open its files with “Own problem”; any code that you wrote for it here is still saved",
      "‘내 문제’에서 문제 파일을 여세요. 여기서 작성하던 코드는 그대로 남아 있습니다",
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
  const key = keyOf(origin);
  unlinked.set(key, origin);
  return { problem: key };
}

// The teachers' problems that were opened here. docs/web.md describes their records.
/** @import { Origin } from "../engine/types.js" */
/** @import { Address, OpenProblem } from "./current.js" */
import { readLarge, removeLarge, writeLarge } from "../app/large-storage.js";
import { readRecord, recordKeys, removeRecord, writeRecord } from "../app/storage.js";
import { say } from "../app/words.js";
import { areAlike } from "./likeness.js";
import { unpackedLink } from "./link.js";

/** @typedef {{key: string, title: string, time: number, address: Address}} KeptProblem */

const PREFIX = "problem:";
/** Those that are too large for a link, as this page has them. @type {Map<string, Origin>} */
export const unlinked = new Map();
/** The keys of those that the browser refused to keep. @type {Set<string>} */
export const unkept = new Set();

/** @type {(key: string) => KeptProblem | undefined} */
export function keptProblem(key) {
  const { title, time, shared } = readRecord(PREFIX + key) ?? {};
  if (typeof title !== "string") return undefined;
  return { key, title, time: Number(time) || 0, address: typeof shared === "string" ? { shared } : { problem: key } };
}

/** The newest first, by when each was first opened. */
export function keptProblems() {
  const kept = recordKeys(PREFIX).flatMap((name) => keptProblem(name.slice(PREFIX.length)) ?? []);
  return kept.sort((one, other) => other.time - one.time);
}

/** @param {OpenProblem} problem */
export async function keepProblem({ key, origin, view, address: { shared } }) {
  const record = { title: say(view.title), time: keptProblem(key)?.time ?? Date.now(), shared };
  const isKept = (shared || (await writeLarge(PREFIX + key, origin))) && writeRecord(PREFIX + key, record);
  if (isKept) unkept.delete(key);
  else unkept.add(key);
}

/** @type {(key: string) => Promise<Origin | undefined>} */
export async function keptOrigin(key) {
  const shared = keptProblem(key)?.address.shared;
  if (shared) return (await unpackedLink(shared).catch(() => undefined))?.origin;
  return unlinked.get(key) ?? readLarge(PREFIX + key);
}

/**
 * The newest of the wanted problems that may be another version of this one.
 * @type {(problem: OpenProblem, isWanted: (key: string) => boolean) => Promise<KeptProblem & {origin: Origin} | undefined>}
 */
export async function otherVersionOf(problem, isWanted) {
  for (const kept of keptProblems()) {
    const origin = kept.key !== problem.key && isWanted(kept.key) && (await keptOrigin(kept.key));
    if (origin && areAlike(problem.origin, origin)) return { ...kept, origin };
  }
  return undefined;
}

/** Its code stays, and until the page is closed its address still opens it. @param {KeptProblem} kept */
export async function forgetProblem({ key, address }) {
  const origin = address.shared ? undefined : await keptOrigin(key);
  if (origin) unlinked.set(key, origin);
  removeRecord(PREFIX + key);
  await removeLarge(PREFIX + key);
}

// Code that was replaced. Each text is a record of its own, so two tabs never write to the same one.
import { readRecord, recordKeys, removeRecord, writeRecord } from "../app/storage.js";
import { isLanguage } from "./languages.js";

/**
 * @typedef {"edit" | "paste" | "program" | "file" | "hint" | "tab" | "restore"} Reason What replaced it.
 *   A "program" was pasted while another language was shown.
 * @typedef {{language: string, text: string, reason: Reason, time: number}} EarlierCode
 * @typedef {EarlierCode & {key: string}} Kept
 */

/**
 * What is not in storage lasts as long as the page. What is not `wanted` there is too large for it.
 * @type {Map<string, {code: EarlierCode, wanted: boolean}>}
 */
const held = new Map();

const prefixOf = (/** @type {string} */ problem) => `earlier:${problem}:`;

/** @type {(problem: string) => string[]} */
export function earlierKeys(problem) {
  const prefix = prefixOf(problem);
  return [...recordKeys(prefix), ...[...held.keys()].filter((key) => key.startsWith(prefix))];
}

/** The newest first. @type {(problem: string) => Kept[]} */
export function earlierCode(problem) {
  return earlierKeys(problem)
    .map((key) => ({ ...(held.get(key)?.code ?? readRecord(key)), key }))
    .filter(({ language, text }) => isLanguage(language) && typeof text === "string")
    .sort((one, other) => other.time - one.time);
}

/** `saveEarlier` then stores it. A text that is kept already stays once. @type {(problem: string, code: EarlierCode, wanted: boolean) => Kept} */
export function holdEarlier(problem, code, wanted) {
  const same = earlierCode(problem).find(({ language, text }) => language === code.language && text === code.text);
  if (same && !held.has(same.key)) writeRecord(same.key, code);
  const key = same?.key ?? `${prefixOf(problem)}${code.time.toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
  if (!same) held.set(key, { code, wanted });
  return { ...code, key };
}

/** Gives whether all that is wanted in storage is there. @type {(problem: string) => boolean} */
export function saveEarlier(problem) {
  for (const [key, { code, wanted }] of held) {
    if (wanted && key.startsWith(prefixOf(problem)) && !(writeRecord(key, code) && held.delete(key))) return false;
  }
  return true;
}

export const holdsWantedCode = () => [...held.values()].some(({ wanted }) => wanted);

/** @param {string} key */
export function forgetEarlier(key) {
  if (!held.delete(key)) removeRecord(key);
}

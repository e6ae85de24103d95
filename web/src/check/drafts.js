// The code that was written for each problem, in each language.
import { settings } from "../app/settings.js";
import { readRecord, writeRecord } from "../app/storage.js";
import { isLanguage } from "./languages.js";

/**
 * What storage has refused lasts as long as the page, by problem and then language.
 * @type {Map<string, Record<string, string>>}
 */
const unsaved = new Map();

/** @type {(problem: string) => string} */
export function savedLanguage(problem) {
  return [readRecord(`code:${problem}`)?.language, settings.codeLanguage].find(isLanguage) ?? "py";
}

/** @type {(problem: string, language: string) => string} */
export function savedCode(problem, language) {
  const code = unsaved.get(problem)?.[language] ?? readRecord(`code:${problem}`)?.code?.[language];
  return typeof code === "string" ? code : "";
}

/**
 * The record is read again first, so that what another tab has saved in another language stays.
 * @type {(problem: string, language: string, text: string) => void}
 */
export function saveCode(problem, language, text) {
  const changes = { ...unsaved.get(problem), [language]: text };
  const record = readRecord(`code:${problem}`);
  if (writeRecord(`code:${problem}`, { ...record, language, code: { ...record?.code, ...changes } }))
    unsaved.delete(problem);
  else unsaved.set(problem, changes);
}

/** @type {(problem: string) => boolean} */
export const hasUnsavedCode = (problem) => Object.values(unsaved.get(problem) ?? {}).some(Boolean);

addEventListener("beforeunload", (event) => {
  if ([...unsaved.keys()].some(hasUnsavedCode)) event.preventDefault();
});

// The code that was written for each problem, in each language. None is overwritten before what it replaces is saved.
/** @import { Kept, Reason } from "./earlier.js" */
import { settings } from "../app/settings.js";
import { readRecord, recordKeys, writeRecord } from "../app/storage.js";
import { holdEarlier, holdsWantedCode, saveEarlier } from "./earlier.js";
import { isLanguage, OUTPUT } from "./languages.js";

/** Storage has room for about five million characters, and nobody types a text that is longer than this. */
const [MOST_CODE_CHARACTERS, MOST_OUTPUT_CHARACTERS] = [100_000, 10_000];

/**
 * What is not in storage lasts as long as the page, by problem and then language.
 * @type {Map<string, Record<string, string>>}
 */
const unsaved = new Map();
/** What this tab last saw in storage, by problem and language. Anything else there is another tab's. */
const seen = /** @type {Map<string, string>} */ (new Map());

/** @type {(language: string, text: string) => boolean} */
const fits = (language, text) => text.length <= (language === OUTPUT ? MOST_OUTPUT_CHARACTERS : MOST_CODE_CHARACTERS);

/** @type {(problem: string, language: string) => string | undefined} */
function storedCode(problem, language) {
  const code = readRecord(`code:${problem}`)?.code?.[language];
  return typeof code === "string" ? code : undefined;
}

/** What another tab has stored since this one last looked. @type {(problem: string, language: string) => string | undefined} */
function foreignCode(problem, language) {
  const stored = storedCode(problem, language);
  return stored === seen.get(`${problem} ${language}`) ? undefined : stored;
}

/** @type {(problem: string) => string} */
export function savedLanguage(problem) {
  return [readRecord(`code:${problem}`)?.language, settings.codeLanguage].find(isLanguage) ?? "py";
}

/** @type {(problem: string, language: string) => string} */
export const savedCode = (problem, language) => unsaved.get(problem)?.[language] ?? storedCode(problem, language) ?? "";

/** The saved code, for an editor that goes on from it. @type {(problem: string, language: string) => string} */
export function openCode(problem, language) {
  const text = savedCode(problem, language);
  if (unsaved.get(problem)?.[language] === undefined) seen.set(`${problem} ${language}`, text);
  return text;
}

/** Another tab's newer code, for an editor that goes on from it. @type {typeof foreignCode} */
export function takeForeignCode(problem, language) {
  const text = foreignCode(problem, language);
  if (text !== undefined) seen.set(`${problem} ${language}`, text);
  return text;
}

/** The editor now holds what is stored, so only what that has replaced is left to save. @type {(problem: string, language: string) => void} */
export function adoptStoredCode(problem, language) {
  delete unsaved.get(problem)?.[language];
  saveEarlier(problem);
}

/** Before the code is saved that replaces it. @type {(problem: string, language: string, text: string, reason: Reason) => Kept | undefined} */
export function keepReplaced(problem, language, text, reason) {
  if (language === OUTPUT || !text.trim()) return undefined;
  const wanted = fits(language, text) || text === storedCode(problem, language);
  return holdEarlier(problem, { language, text, reason, time: Date.now() }, wanted);
}

/**
 * Gives another tab's code, if that had to make way.
 * @type {(problem: string, language: string, text: string) => Kept | undefined}
 */
export function saveCode(problem, language, text) {
  const texts = { ...unsaved.get(problem), [language]: text };
  unsaved.set(problem, texts);
  const [displaced] = Object.keys(texts).flatMap((id) => {
    const foreign = takeForeignCode(problem, id) ?? texts[id];
    return (foreign !== texts[id] && keepReplaced(problem, id, foreign, "tab")) || [];
  });
  if (!write(problem, language, texts) && dropLargeOutputs()) write(problem, language, texts);
  return displaced;
}

/** Takes what is written out of `texts`. @type {(problem: string, language: string, texts: Record<string, string>) => boolean} */
function write(problem, language, texts) {
  const fitting = Object.entries(texts).filter(([id, text]) => fits(id, text));
  // After a reload, an older output would be taken for the one that was too large.
  const changes = { ...(OUTPUT in texts && { [OUTPUT]: "" }), ...Object.fromEntries(fitting) };
  const record = readRecord(`code:${problem}`);
  const changed = { ...record, language, code: { ...record?.code, ...changes } };
  if (!saveEarlier(problem) || !writeRecord(`code:${problem}`, changed)) return false;
  for (const [id, text] of Object.entries(changes)) seen.set(`${problem} ${id}`, text);
  for (const [id] of fitting) delete texts[id];
  return true;
}

/** The index of the case that the saved output is for. @type {(problem: string) => number | undefined} */
export function savedOutputCase(problem) {
  const index = readRecord(`code:${problem}`)?.outputCase;
  return Number.isInteger(index) ? index : undefined;
}

/** @type {(problem: string, outputCase: number) => void} */
export function saveOutputCase(problem, outputCase) {
  const record = readRecord(`code:${problem}`);
  if (record && record.outputCase !== outputCase) writeRecord(`code:${problem}`, { ...record, outputCase });
}

/** An earlier release stored outputs of any size. They make way for code. Gives whether there was one. */
function dropLargeOutputs() {
  const dropped = recordKeys("code:").filter((key) => {
    const [problem, record] = [key.slice("code:".length), readRecord(key)];
    const output = storedCode(problem, OUTPUT) ?? "";
    if (fits(OUTPUT, output)) return false;
    unsaved.set(problem, Object.assign(unsaved.get(problem) ?? {}, { [OUTPUT]: savedCode(problem, OUTPUT) }));
    return writeRecord(key, { ...record, code: { ...record.code, [OUTPUT]: "" } });
  });
  return dropped.length > 0;
}

/** An output does not count, since the program can print it again. @type {(problem: string) => boolean} */
export const hasUnsavedCode = (problem) =>
  Object.entries(unsaved.get(problem) ?? {}).some(([language, text]) => language !== OUTPUT && text);

addEventListener("beforeunload", (event) => {
  if ([...unsaved.keys()].some(hasUnsavedCode) || holdsWantedCode()) event.preventDefault();
});

// Text in the page's language.
/** @import { Words } from "../engine/types.js" */
import { html } from "lit-html";
import { Refusal } from "../engine/engine.js";
import { pageLanguage } from "./settings.js";

/** @type {<T>(english: T, korean: T) => T} */
export const t = (english, korean) => (pageLanguage() === "ko" ? korean : english);

/** @type {(words: Words) => string} */
export const say = (words) => words[pageLanguage()];

/** A message, with a capital at its start and what stands between backticks as code. @param {Words} words */
export function sentence(words) {
  const text = say(words).replace(/^(?!byeol|scanf|[b-z]\b)[a-z](?=[a-z]*([ ,:]|$))/, (letter) => letter.toUpperCase());
  return text.split("`").map((piece, at) => (at % 2 ? html`<code>${piece}</code>` : piece));
}

/** @type {(cause: [english: string, korean: string], help: [english: string, korean: string]) => Refusal} */
export function refusal(cause, help) {
  return new Refusal({ cause: { en: cause[0], ko: cause[1] }, help: { en: help[0], ko: help[1] } });
}

/** For a `catch` that expects only a refusal. @type {(error: unknown) => Refusal} */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** @param {Refusal | undefined} refused */
export function refusalView(refused) {
  if (!refused) return "";
  const { cause, help } = refused.wording;
  return html`<div class="notice bad" role="alert">
    <strong>${sentence(cause)}</strong><span>${sentence(help)}</span>
  </div>`;
}

/** @type {(bytes: number) => string} */
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;

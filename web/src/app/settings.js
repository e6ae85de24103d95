// What a visitor has chosen, kept for the next visit where the browser allows.
import { redraw } from "./redraw.js";
import { readRecord, writeRecord } from "./storage.js";

/**
 * @typedef {object} Settings
 * @property {string} [language] Of the page.
 * @property {string} [theme]
 * @property {string} [problem] The key of the last that was opened.
 * @property {string} [codeLanguage]
 * @property {string} [compiler] The address of the one that they have agreed to download.
 */

/** @type {Settings} */
export const settings = { ...readRecord("settings") };
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
systemIsDark.addEventListener("change", redraw);

/** @param {Settings} changes */
export function choose(changes) {
  Object.assign(settings, changes);
  writeRecord("settings", { ...readRecord("settings"), ...changes });
  redraw();
}

export const pageLanguage = () => (String(settings.language ?? navigator.language).startsWith("ko") ? "ko" : "en");
export const isDark = () => (settings.theme ? settings.theme === "dark" : systemIsDark.matches);

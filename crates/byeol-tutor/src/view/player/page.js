// A page that is one player. It keeps the position, the language and the
// theme in the address, so that a reload or a link comes back to the same view.
import { dataIn, showWords } from "./script/markup.js";
import { mountPlayer } from "./script/player.js";

/** Browsers refuse a page that rewrites its address too often, so a burst is followed by waits. */
const [ADDRESS_BURST, ADDRESS_WAIT_MS] = [40, 500];

/** @type {(selector: string) => HTMLElement} */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const pageData = dataIn(find("main"));
const html = document.documentElement;
const firstLanguage = html.lang;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

let address = new URLSearchParams(location.hash.slice(1));
/** The time up to which writes of the address have used their allowance. */
let spentUntil = 0;
let waitingWrite = 0;

const addressedPosition = () => ({ method: address.get("method") ?? undefined, step: Number(address.get("step")) });

/** @param {Record<string, string | number>} changes */
function remember(changes) {
  for (const [key, value] of Object.entries(changes)) address.set(key, String(value));
  clearTimeout(waitingWrite);
  const write = () => {
    spentUntil = Math.max(spentUntil, performance.now()) + ADDRESS_WAIT_MS;
    history.replaceState(null, "", `#${address}`);
  };
  const wait = spentUntil - performance.now() - ADDRESS_BURST * ADDRESS_WAIT_MS;
  if (wait > 0) waitingWrite = setTimeout(write, wait);
  else write();
}

function showSettings() {
  const [language, theme] = [address.get("lang") ?? "", address.get("theme")];
  html.lang = Object.hasOwn(pageData.words, language) ? language : firstLanguage;
  html.classList.toggle("dark", theme === "dark" || (theme !== "light" && systemIsDark.matches));
  document.title = pageData.words[html.lang].title;
  showWords(find("header"), (key) => pageData.words[html.lang][key]);
}

showSettings();
const player = mountPlayer(find("main"), pageData, { language: html.lang, position: addressedPosition(), onMove: remember });

/** @param {Record<string, string>} [changes] */
function applySettings(changes) {
  if (changes) remember(changes);
  showSettings();
  player.setLanguage(html.lang);
}

find("#language").addEventListener("click", () => applySettings({ lang: html.lang === "en" ? "ko" : "en" }));
find("#theme").addEventListener("click", () => applySettings({ theme: html.classList.contains("dark") ? "light" : "dark" }));
systemIsDark.addEventListener("change", () => applySettings());
addEventListener("hashchange", () => {
  clearTimeout(waitingWrite);
  address = new URLSearchParams(location.hash.slice(1));
  applySettings();
  player.show(addressedPosition());
});
// Nothing else on this page needs keys, so the player gets them wherever the focus is.
addEventListener("keydown", (event) => find("main").contains(/** @type {Node} */ (event.target)) || player.handleKey(event));

// What is round every screen: the header, the footer, and the choice of screen.
import { html, render } from "lit-html";
import { checkScreen } from "../check/screen.js";
import { learnScreen } from "../learn.js";
import { NO_PROBLEM, wantedAddress } from "../problems/current.js";
import { starsScreen } from "../stars/screen.js";
import { takeDrops } from "./drops.js";
import { drawWith, redrawNow } from "./redraw.js";
import { addressOf, currentRoute } from "./route.js";
import { choose, isDark, pageLanguage } from "./settings.js";
import { t } from "./words.js";

/**
 * @typedef {object} Screen
 * @property {() => string} title
 * @property {(values: URLSearchParams) => Promise<void> | void} enter Also when only the values have changed.
 * @property {() => unknown} view
 * @property {() => void} [drawn] After each drawing.
 * @property {() => void} [leave]
 */

/** @type {Record<string, Screen>} */
const SCREENS = { check: checkScreen, learn: learnScreen, stars: starsScreen };

let shown = "check";
/** Addresses are followed one at a time, since opening a problem takes a moment. */
let following = Promise.resolve();

export function startShell() {
  addEventListener("hashchange", followAddress);
  takeDrops(() => shown);
  return followAddress();
}

function followAddress() {
  const follow = async () => {
    const { screen, values, isCut } = currentRoute();
    const next = Object.hasOwn(SCREENS, screen) ? screen : "check";
    if (next !== shown) SCREENS[shown].leave?.();
    await SCREENS[next].enter(isCut || (screen && screen !== next) ? new URLSearchParams(NO_PROBLEM) : values);
    shown = next;
    drawWith(draw);
    redrawNow();
  };
  return (following = following.then(follow, follow));
}

function draw() {
  const screen = SCREENS[shown];
  document.documentElement.lang = pageLanguage();
  document.documentElement.classList.toggle("dark", isDark());
  document.title = `${screen.title()} · byeol`;
  document.querySelector("#starting")?.remove();
  render([header(), html`<main class="${shown}-screen">${screen.view()}</main>`, footer()], document.body);
  screen.drawn?.();
}

function header() {
  const link = (/** @type {[string, Screen]} */ [name, screen]) =>
    html`<a
      href=${addressOf(name, name === "stars" ? {} : wantedAddress)}
      aria-current=${name === shown ? "page" : "false"}
    >
      ${screen.title()}
    </a>`;
  const otherTheme = isDark() ? t("Light theme", "밝은 화면") : t("Dark theme", "어두운 화면");
  return html`<header class="top">
    <p class="brand"><img src=${ASSETS.icon.url} alt="" width="28" height="28" /><span>byeol</span></p>
    <nav aria-label=${t("Screens", "화면")}>${Object.entries(SCREENS).map(link)}</nav>
    <button class="quiet" id="language" lang=${t("ko", "en")} @click=${() => choose({ language: t("ko", "en") })}>
      ${t("한국어", "English")}
    </button>
    <button
      class="quiet icon"
      id="theme"
      title=${otherTheme}
      aria-label=${otherTheme}
      @click=${() => choose({ theme: isDark() ? "light" : "dark" })}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <circle cx="10" cy="10" r="7.5" fill="none" stroke="currentColor" stroke-width="1.6" />
        <path d="M10 2.5a7.5 7.5 0 0 1 0 15z" fill="currentColor" />
      </svg>
    </button>
  </header>`;
}

function footer() {
  return html`<footer>
    <span
      >${t("Your code runs in this browser and is sent nowhere.", "코드는 이 브라우저 안에서만 실행되고 어디로도 전송되지 않습니다.")}</span
    >
    <span>${t("Not affiliated with the Baekjoon Online Judge.", "백준 온라인 저지의 공식 서비스가 아닙니다.")}</span>
    <a href="licences.txt">${t("Licences", "라이선스")}</a>
  </footer>`;
}

// Starts the site. docs/web.md has the map of these folders.
import { html, render } from "lit-html";
import { startShell } from "./app/shell.js";
import { t } from "./app/words.js";
import { startEngine } from "./engine/page-engine.js";
import { DownloadFailed } from "./runtimes/download.js";

async function start() {
  const notice = /** @type {HTMLElement} */ (document.querySelector("#starting"));
  const line = document.createElement("span");
  notice.replaceChildren(line);
  render(t("Loading…", "불러오는 중…"), line);
  try {
    await startEngine();
    await startShell();
  } catch (error) {
    const cause =
      error instanceof DownloadFailed
        ? t(
            "byeol could not be downloaded. Check your connection.",
            "byeol을 내려받지 못했습니다. 인터넷 연결을 확인해 주세요.",
          )
        : t(
            `byeol cannot start in this browser. Try a recent Chrome, Edge or Firefox. (${error})`,
            `이 브라우저에서는 byeol을 시작할 수 없습니다. 최신 Chrome이나 Edge, Firefox에서 열어 주세요. (${error})`,
          );
    render(
      html`<span role="alert">${cause}</span> <button @click=${start}>${t("Try again", "다시 시도")}</button>`,
      line,
    );
  }
}

start();

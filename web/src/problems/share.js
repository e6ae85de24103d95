// A teacher's problem's link for the class.
import { html } from "lit-html";
import { redrawNow } from "../app/redraw.js";
import { addressOf } from "../app/route.js";
import { t } from "../app/words.js";
import { problem } from "./current.js";
import { MAX_LINK_CHARACTERS } from "./link.js";

/** @type {{shared: string, wasCopied: boolean} | undefined} */
let offered;

export function linkView() {
  const { shared } = problem.address;
  if (!shared) {
    const limit = MAX_LINK_CHARACTERS.toLocaleString("en");
    return html`<p class="notice" id="no-link">
      ${t(
        `This problem does not fit in a link of ${limit} characters, so it works on this computer only. For a link, leave out the largest cases.`,
        `링크 한도(${limit}자)보다 큰 문제라 이 컴퓨터에서만 쓸 수 있습니다. 링크가 필요하면 큰 케이스를 빼고 다시 여세요.`,
      )}
    </p>`;
  }
  const link = new URL(addressOf("check", { shared }), location.href).href;
  async function copy() {
    const wasCopied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    offered = { shared: String(shared), wasCopied };
    redrawNow();
    /** @type {HTMLInputElement} */ (document.querySelector("#link")).select();
  }
  const outcome = offered?.wasCopied
    ? t(`Copied, ${link.length} characters.`, `복사했습니다 (${link.length}자).`)
    : t("Press Ctrl-C to copy it.", "Ctrl+C를 눌러 복사하세요.");
  return html`<div class="share">
    <button id="copy-link" @click=${copy}>${t("Copy the link for the class", "학생용 링크 복사")}</button>
    ${offered?.shared === shared ? html`<input id="link" readonly aria-label=${t("Link", "링크")} .value=${link} />` : ""}
    <p class="small" role="status">${offered?.shared === shared ? outcome : ""}</p>
  </div>`;
}

// Getting replaced code back: the notice under the editor, and the list of all that is kept.
/** @import { Kept, Reason } from "./earlier.js" */
import { html } from "lit-html";
import { redraw, redrawNow } from "../app/redraw.js";
import { pageLanguage } from "../app/settings.js";
import { t } from "../app/words.js";
import { earlierCode, earlierKeys, forgetEarlier } from "./earlier.js";
import { LANGUAGES } from "./languages.js";
import { bringBack, editor, workspace } from "./workspace.js";

const [SHOWN_AT_FIRST, SHOWN_CHARACTERS] = [20, 4000];

let shownCount = 0;

const dialog = () => /** @type {HTMLDialogElement} */ (document.querySelector("#earlier"));

/** @type {Record<Reason, () => string>} */
const REASONS = {
  edit: () => t("before a deletion", "지우기 전"),
  paste: () => t("before a paste", "붙여 넣기 전"),
  program: () => t("before a paste", "붙여 넣기 전"),
  file: () => t("before a file was opened", "파일을 열기 전"),
  hint: () => t("before a hint’s change", "힌트대로 바꾸기 전"),
  tab: () => t("before a change in another tab", "다른 탭에서 고치기 전"),
  restore: () => t("before earlier code came back", "이전 코드를 되살리기 전"),
};

export function replacedView() {
  const { replaced } = workspace;
  if (!replaced) return "";
  const name = LANGUAGES[replaced.language].name();
  const words =
    replaced.reason === "tab"
      ? t("Another tab has changed this code too. Both versions are kept.", "다른 탭에서도 이 코드를 고쳤습니다. 두 코드 모두 보관돼 있습니다.")
      : t(`This has replaced your ${name} code, which is kept.`, `전에 쓰던 ${name} 코드는 따로 보관했습니다.`);
  function close() {
    workspace.replaced = undefined;
    redraw();
  }
  return html`<div class="notice replaced" id="replaced">
    <span role="status">${words}</span>
    <button id="bring-back" @click=${() => bringBack(replaced)}>
      ${replaced.reason === "tab" ? t("Show the other", "다른 코드 불러오기") : t("Bring it back", "되살리기")}
    </button>
    <button class="quiet" aria-label=${t("Close", "닫기")} @click=${close}>×</button>
  </div>`;
}

export function earlierButton() {
  const count = earlierKeys(workspace.problemKey).length;
  function open() {
    shownCount = SHOWN_AT_FIRST;
    redrawNow();
    dialog().showModal();
  }
  return html`<button class="quiet" id="open-earlier" ?hidden=${!count} @click=${open}>
    ${t("Earlier code", "이전 코드")}
  </button>`;
}

export function earlierDialog() {
  const kept = shownCount ? earlierCode(workspace.problemKey) : [];
  function showMore() {
    shownCount += SHOWN_AT_FIRST;
    redraw();
  }
  // The event comes late, and the dialog may be open again by then.
  const closed = () => dialog()?.open || (shownCount = 0);
  return html`<dialog id="earlier" aria-labelledby="earlier-title" @close=${closed}>
    <div class="buttons">
      <h2 id="earlier-title">${t("Earlier code", "이전 코드")}</h2>
      <button class="quiet" @click=${() => dialog().close()}>${t("Close", "닫기")}</button>
    </div>
    <p class="small">
      ${t(
        "What was replaced or deleted in this problem. If you bring one back, the present code is kept here too.",
        "이 문제에서 바꾸거나 지운 코드입니다. 하나를 되살리면 지금 코드도 여기에 보관됩니다.",
      )}
    </p>
    ${kept.slice(0, shownCount).map(keptView)}
    ${kept.length > shownCount ? html`<button @click=${showMore}>${t("Show older code", "더 오래된 코드 보기")}</button>` : ""}
  </dialog>`;
}

/** @param {Kept} kept */
function keptView(kept) {
  const { key, language, text, reason, time } = kept;
  const when = new Date(time).toLocaleString(pageLanguage(), { dateStyle: "medium", timeStyle: "short" });
  const name = LANGUAGES[language].name();
  function restore() {
    dialog().close();
    bringBack(kept);
    editor.view.focus();
  }
  function forget() {
    if (confirm(t("Delete this code for good?", "이 코드를 완전히 지울까요? 되살릴 수 없습니다."))) forgetEarlier(key);
    redraw();
  }
  return html`<article class="kept">
    <p class="small"><strong>${name}</strong> · ${when} · ${REASONS[reason]?.()}</p>
    <pre tabindex="0">${text.slice(0, SHOWN_CHARACTERS)}${text.length > SHOWN_CHARACTERS ? "…" : ""}</pre>
    <div class="buttons">
      <button @click=${restore}>${t("Bring it back", "되살리기")}</button>
      <button class="quiet" @click=${forget}>${t("Delete", "삭제")}</button>
    </div>
  </article>`;
}

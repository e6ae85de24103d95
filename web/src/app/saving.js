// Saving a file.
import { html, render } from "lit-html";
import { t } from "./words.js";

/** KakaoTalk opens a link in a browser of its own, which ignores `download` and so can save no file. */
const isInKakaoTalk = /KAKAOTALK/i.test(navigator.userAgent);

/** @type {(name: string, type: string, bytes: Uint8Array<ArrayBuffer>) => void} */
export function saveFile(name, type, bytes) {
  if (isInKakaoTalk) return offerOwnBrowser();
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function offerOwnBrowser() {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const title = t("KakaoTalk cannot save files", "카카오톡 안에서는 파일을 저장할 수 없습니다");
  // Kakao does not document this address, so the text names the menu too.
  const outside = `kakaotalk://web/openExternal?url=${encodeURIComponent(location.href)}`;
  const wayOut = t(
    "Open this page in your usual browser, with this button or from KakaoTalk's menu, and save the file there.",
    "아래 버튼이나 카카오톡 메뉴의 ‘다른 브라우저로 열기’를 누른 뒤, 그 브라우저에서 저장하세요.",
  );
  render(
    html`<h2>${title}</h2>
      <p>${wayOut}</p>
      <div class="buttons">
        <a class="button primary" href=${outside}>${t("Open in my browser", "다른 브라우저로 열기")}</a>
        <button class="quiet" @click=${() => dialog.close()}>${t("Close", "닫기")}</button>
      </div>`,
    dialog,
  );
  dialog.ariaLabel = title;
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
}

// Files that a visitor opens or saves.
import { html } from "lit-html";
import { refusal } from "./app/words.js";
import { isInKakaoTalk, offerOwnBrowser } from "./app/kakaotalk.js";
import { engine } from "./engine/page-engine.js";

/** @type {(file: File) => Promise<Uint8Array<ArrayBuffer>>} */
export async function readBytes(file) {
  const bytes = await file.arrayBuffer().catch(() => {
    throw refusal(
      [`\`${file.name}\` cannot be read`, `\`${file.name}\` 파일을 읽을 수 없습니다`],
      [
        "if it is a folder of cases, press “Own problem…” and then “Choose a folder”; otherwise open it again",
        "케이스 폴더라면 ‘내 문제…’에서 ‘폴더 고르기’를 누르세요. 파일이라면 다시 열어 보세요",
      ],
    );
  });
  return new Uint8Array(bytes);
}

/**
 * In whatever encoding an editor saved it. `extension` is that of its language, if byeol knows one.
 * @type {(file: File) => Promise<{text: string, extension: string | null}>}
 */
export const readText = async (file) => engine.call("decode", { name: file.name }, await readBytes(file));

/** @type {(name: string, type: string, bytes: Uint8Array<ArrayBuffer>) => void} */
export function saveFile(name, type, bytes) {
  if (isInKakaoTalk) return offerOwnBrowser();
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A button that opens the system's dialog.
 * @param {string} text
 * @param {{id: string, look?: string, takes?: "one" | "many" | "folder"}} options
 * @param {(files: File[]) => void} onChosen
 */
export function fileButton(text, { id, look = "", takes = "one" }, onChosen) {
  /** @param {Event} event */
  function take({ target }) {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.files?.length) onChosen([...input.files]);
    // Or choosing the same file again would be no change.
    input.value = "";
  }
  return html`<label class="button ${look}">
    ${text}
    <input type="file" id=${id} ?multiple=${takes === "many"} ?webkitdirectory=${takes === "folder"} @change=${take} />
  </label>`;
}

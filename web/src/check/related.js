// The offer of the code that was written for a problem before its teacher corrected it.
import { html } from "lit-html";
import { redraw } from "../app/redraw.js";
import { t } from "../app/words.js";
import { problem } from "../problems/current.js";
import { otherVersionOf } from "../problems/kept.js";
import { savedCode, savedLanguage } from "./drafts.js";
import { LANGUAGES, OUTPUT } from "./languages.js";
import { bringBack, editor, workspace } from "./workspace.js";

/** @type {{forKey: string, key: string, title: string} | undefined} */
let related;

/** The language that was last used comes last. @param {string} key */
function writtenFor(key) {
  const last = savedLanguage(key);
  const languages = [...Object.keys(LANGUAGES).filter((language) => language !== last), last];
  const texts = languages.map((language) => ({ language, text: savedCode(key, language) }));
  return texts.filter(({ language, text }) => language !== OUTPUT && text.trim());
}

export async function findRelatedCode() {
  const { key: forKey, origin } = problem;
  related = undefined;
  if (origin.kind === "series" || writtenFor(forKey).length) return;
  const other = await otherVersionOf(problem, (key) => writtenFor(key).length > 0);
  related = other && { forKey, key: other.key, title: other.title };
}

export function relatedView() {
  if (related?.forKey !== workspace.problemKey || editor.text.trim()) return "";
  const { key, title } = related;
  function close() {
    related = undefined;
    redraw();
  }
  function bring() {
    writtenFor(key).forEach(bringBack);
    close();
    editor.view.focus();
  }
  return html`<div class="notice replaced" id="related">
    <span role="status">
      ${t(
        `This looks like another version of “${title}”, for which you have code.`,
        `전에 풀던 ‘${title}’ 문제를 조금 고친 문제 같습니다. 그때 쓴 코드가 남아 있습니다.`,
      )}
    </span>
    <button class="primary" id="bring-related" @click=${bring}>${t("Use that code", "그 코드 가져오기")}</button>
    <button class="quiet" aria-label=${t("Close", "닫기")} @click=${close}>×</button>
  </div>`;
}

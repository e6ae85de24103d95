// The picker's row of the teachers' problems.
/** @import { KeptProblem } from "./kept.js" */
import { html } from "lit-html";
import { redraw } from "../app/redraw.js";
import { addressOf, go, goAfresh } from "../app/route.js";
import { pageLanguage } from "../app/settings.js";
import { t } from "../app/words.js";
import { addressError, FIRST_PROBLEM, problem } from "./current.js";
import { forgetProblem, keptProblem, keptProblems } from "./kept.js";

/** @type {KeptProblem | undefined} */
let removed;

/** Those with one title are told apart by when they came. @returns {(KeptProblem & {when: string})[]} */
export function listedProblems() {
  const all = keptProblems();
  /** @type {Intl.DateTimeFormatOptions} */
  const parts = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };
  return all.map((kept) => {
    const twins = all.filter(({ title }) => title === kept.title);
    const date = () => new Date(kept.time).toLocaleString(pageLanguage(), parts);
    return { ...kept, when: twins.length > 1 ? `(${twins.length - twins.indexOf(kept)}) ${date()}` : "" };
  });
}

/** @param {string} screen */
export function keptView(screen) {
  /** @param {KeptProblem} kept */
  async function remove(kept) {
    await forgetProblem(kept);
    removed = kept;
    if (kept.key === problem.key) go(screen, { problem: FIRST_PROBLEM });
    redraw();
  }
  const items = listedProblems().map((kept) => {
    const label = t(`Remove ${kept.title}`, `${kept.title} 목록에서 빼기`);
    return html`<li>
      <a href=${addressOf(screen, kept.address)} title=${kept.title} aria-current=${kept.key === problem.key && !addressError}>
        ${kept.title} <small>${kept.when}</small>
      </a>
      <button class="quiet" title=${label} aria-label=${label} @click=${() => remove(kept)}>×</button>
    </li>`;
  });
  if (removed && keptProblem(removed.key)) removed = undefined;
  if (!items.length && !removed) return "";
  return html`<ul id="kept-problems" aria-label=${t("Your teachers’ problems", "선생님 문제")}>
    ${removed ? removedView(screen, removed) : ""} ${items}
  </ul>`;
}

/** @type {(screen: string, kept: KeptProblem) => unknown} */
function removedView(screen, { address }) {
  return html`<li class="removed-problem">
    <span role="status">${t("Removed. Its code is still saved.", "목록에서 뺐습니다. 코드는 남아 있습니다.")}</span>
    <button class="quiet" id="undo-removal" @click=${() => goAfresh(screen, address)}>${t("Undo", "되돌리기")}</button>
  </li>`;
}

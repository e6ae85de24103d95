// What the result's card holds before anything has been checked.
import { html } from "lit-html";
import { redrawNow } from "../app/redraw.js";
import { go } from "../app/route.js";
import { t } from "../app/words.js";
import { FIRST_PROBLEM, openAddressed, problem } from "../problems/current.js";
import { savedCode } from "./drafts.js";
import { attempt, chooseLanguage, editor, followProblem } from "./workspace.js";

const WRONG_EXAMPLE = `n = int(input())

for i in range(n):
    blanks = " " * (n - 1 - i)
    stars = "*" * (2 * i - 1)
    print(blanks + stars)
`;

async function checkExample() {
  await openAddressed(new URLSearchParams({ problem: FIRST_PROBLEM }));
  followProblem();
  go("check", problem.address);
  chooseLanguage("py");
  editor.replace(WRONG_EXAMPLE, "program");
  attempt("check");
  redrawNow();
  /** @type {HTMLElement} */ (document.querySelector("#result")).focus();
}

export function welcomeView() {
  // The example takes the place of nobody's code.
  const offersExample = problem.view.id && !editor.text.trim() && !savedCode(FIRST_PROBLEM, "py").trim();
  return html`<div class="welcome">
    <h2>${t("Why is my pattern wrong?", "내 별 찍기, 어디가 틀렸을까?")}</h2>
    <ol>
      <li>
        ${problem.view.id ? t("Pick a problem above.", "위에서 문제를 고르세요.") : t("Your problem is already open. Look at its answer.", "풀 문제가 이미 열려 있습니다. 정답 그림을 살펴보세요.")}
      </li>
      <li>${t("Paste your code, and press Check.", "코드를 붙여 넣고 ‘채점하기’를 누르세요.")}</li>
      <li>
        ${t("See which cells differ, and which line to look at.", "어느 칸이 다른지, 코드 몇 번째 줄을 봐야 하는지 알려 드립니다.")}
      </li>
    </ol>
    ${offersExample ? html`<button class="primary" id="example" @click=${checkExample}>${t("Try it on a wrong example", "틀린 예제로 체험해 보기")}</button>` : ""}
  </div>`;
}

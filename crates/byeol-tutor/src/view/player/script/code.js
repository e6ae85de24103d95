// The code beside the figure, with the lines that run marked.
/** @import { CodeLine, Hint, Moment, Recorded, Say } from "./data.js" */
import { element, filled, keepMarkedInView } from "./panels.js";

/**
 * Fills the list, and gives a function that marks a moment in it. A learner's lines are numbered.
 * @type {(list: HTMLElement, code: CodeLine[], hints: Hint[], recorded: Recorded | undefined, say: Say) => (moment: Moment) => void}
 */
export function showCode(list, code, hints, recorded, say) {
  list.classList.toggle("numbered", Boolean(recorded));
  list.style.setProperty("--digits", String(String(code.length).length));
  const items = code.map(({ text }, at) => {
    const item = element("li", underlined(text, hints.find((hint) => hint.line === at + 1)));
    // A line that is too long goes on further in than it began.
    item.style.setProperty("--hang", `${Math.min(text.length - text.trimStart().length, 16) + 4}ch`);
    if (recorded) item.dataset.number = String(at + 1);
    if (recorded?.neverRan.includes(at + 1)) {
      item.classList.add("never-ran");
      item.append("  ", element("span", [say("neverRan")]));
    }
    return item;
  });
  list.replaceChildren(...items);

  return ({ parts, callerPart, chosenPart, counted, inCode }) => {
    code.forEach(({ text, part, count }, at) => {
      const [item, runs] = [items[at], parts.includes(part)];
      item.classList.toggle("current", runs);
      item.classList.toggle("caller", !runs && part === callerPart);
      item.classList.toggle("chosen", part === chosenPart);
      if (!inCode) return;
      item.textContent = filled(text, inCode);
      const times = runs && count !== undefined ? counted?.repeats[count] : undefined;
      if (times === undefined) return;
      item.append("  ", element("span", [say(["repeatsNever", "repeatsOnce"][times] ?? "repeats", { last: times - 1 })]));
    });
    keepMarkedInView(list);
  };
}

/** @type {(text: string, hint: Hint | undefined) => (string | Node)[]} */
function underlined(text, hint) {
  if (!hint) return [text];
  const characters = [...text];
  const [before, marked] = [characters.splice(0, hint.column - 1), characters.splice(0, hint.length)];
  return [before.join(""), element("u", [marked.join("")]), characters.join("")];
}

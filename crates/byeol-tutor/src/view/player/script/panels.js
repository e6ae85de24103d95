// The text beside the figure: the call stack, the legend, and the hints and notes.
/** @import { Frame, PlayerData, Replay, Say, Values } from "./data.js" */

const LINE_PIXELS = 20;

/** Puts each value in place of its `$name`. Any other `$` is text. @type {(text: string, values: Values) => string} */
export function filled(text, values) {
  return text.replace(/\$([a-z]+)/g, (whole, name) => String(Object.hasOwn(values, name) ? values[name] : whole));
}

/** A string among the children stays text. @type {(tag: string, children: (string | Node)[], className?: string) => HTMLElement} */
export function element(tag, children, className) {
  const made = document.createElement(tag);
  made.append(...children);
  if (className) made.className = className;
  return made;
}

/** @type {(list: HTMLElement, frames: Frame[], say: Say) => void} */
export function showFrames(list, frames, say) {
  const items = frames.map(({ call, variables }, at) => {
    const values = variables.map(([name, value]) => `${name} = ${value}`).join(", ");
    if (!call) return element("li", [values]);
    return element("li", values ? [call, "  ", element("span", [values])] : [call], ["current", "caller"][frames.length - 1 - at]);
  });
  list.replaceChildren(...(items.length ? items : [element("li", [element("span", [say("nothingRuns")])])]));
  keepMarkedInView(list);
}

/** @type {(list: HTMLElement, replay: Replay, say: Say) => void} */
export function showLegend(list, replay, say) {
  list.replaceChildren(...replay.legend.map(([sample, word]) => element("li", [say(word)], sample)));
}

/** @type {(list: HTMLElement, data: PlayerData, language: string, say: Say, onLine: (line: number) => void) => void} */
export function showNotes(list, { hints, notes }, language, say, onLine) {
  const ofHints = hints.map(({ line, message }) => {
    const button = element("button", [say("hintLine", { line })]);
    button.addEventListener("click", () => onLine(line));
    return element("li", [button, " ", ...prose(message[language])], "of-line");
  });
  list.replaceChildren(...ofHints, ...notes.map((note) => element("li", prose(note[language]))));
}

/** What stands between backticks is code. @type {(text: string) => (string | Node)[]} */
function prose(text) {
  return text.split("`").map((piece, at) => (at % 2 ? element("code", [piece]) : piece));
}

/**
 * Of the marked lines, the chosen one matters most and then the current ones. Only the list scrolls,
 * where `scrollIntoView` would move the whole page.
 * @param {HTMLElement} list
 */
export function keepMarkedInView(list) {
  for (const marked of list.querySelector(".chosen") ? [".chosen"] : [".caller", ".current"]) {
    const lines = /** @type {HTMLElement[]} */ ([...list.querySelectorAll(marked)]);
    if (!lines.length) continue;
    const [first, last] = [lines[0], lines[lines.length - 1]];
    const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
    // Where there is room, a line of what comes before and after stays in view too.
    const margin = Math.max(4, Math.min(LINE_PIXELS, (list.clientHeight - (bottom - top)) / 2));
    list.scrollTop = Math.min(Math.max(list.scrollTop, bottom + margin - list.clientHeight), top - margin);
  }
}

// The text beside the figure: the code, the call stack and the legend.
/** @import { CodeLine, Moment, Replay, Say, Values } from "./data.js" */

/** Puts each value in place of its `$name`. Any other `$` is text. @type {(text: string, values: Values) => string} */
export function filled(text, values) {
  return text.replace(/\$([a-z]+)/g, (whole, name) => String(Object.hasOwn(values, name) ? values[name] : whole));
}

/** @type {(list: HTMLElement, code: CodeLine[], moment: Moment, say: Say) => void} */
export function showCode(list, code, { parts, callerPart, counted }, say) {
  const values = { counts: counted?.lengths.join(", ") ?? "" };
  const items = code.map(({ text, part, count }) => {
    const runs = parts.includes(part);
    const times = runs && count !== undefined ? counted?.repeats[count] : undefined;
    const note = times === undefined ? "" : say(["repeatsNever", "repeatsOnce"][times] ?? "repeats", { last: times - 1 });
    const item = listItem(filled(text, values), note, runs ? "current" : part === callerPart ? "caller" : "");
    // A line that is too long goes on further in than it began.
    item.style.setProperty("--hang", `${text.length - text.trimStart().length + 4}ch`);
    return item;
  });
  showItems(list, items);
}

/** @type {(list: HTMLElement, moment: Moment, say: Say) => void} */
export function showFrames(list, { frames }, say) {
  const items = frames.map(({ call, variables }, at) => {
    const values = variables.map(([name, value]) => `${name} = ${value}`).join(", ");
    return call ? listItem(call, values, ["current", "caller"][frames.length - 1 - at]) : listItem(values);
  });
  showItems(list, items.length ? items : [listItem("", say("nothingRuns"))]);
}

/** @type {(list: HTMLElement, replay: Replay, say: Say) => void} */
export function showLegend(list, replay, say) {
  const entries = [["drawn", "drawn"], ["drawing", "drawing"], ["to-draw", "toDraw"], ...replay.legend];
  list.replaceChildren(...entries.map(([sample, word]) => listItem(say(word), "", sample)));
}

/** @type {(text: string, note?: string, className?: string) => HTMLLIElement} */
function listItem(text, note = "", className = "") {
  const item = Object.assign(document.createElement("li"), { textContent: text, className });
  if (note) item.append(text && "  ", Object.assign(document.createElement("span"), { textContent: note }));
  return item;
}

/**
 * Keeps the marked lines in view, and of these above all the current ones. Only the list scrolls,
 * where `scrollIntoView` would move the whole page.
 * @type {(list: HTMLElement, items: HTMLElement[]) => void}
 */
function showItems(list, items) {
  list.replaceChildren(...items);
  for (const marked of [".caller", ".current"]) {
    const lines = items.filter((item) => item.matches(marked));
    if (!lines.length) continue;
    const [first, last] = [lines[0], lines[lines.length - 1]];
    const lowest = last.offsetTop + last.offsetHeight + 4 - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), first.offsetTop - 4);
  }
}

// The controls, and what they change.
/* global Board, replayOf */

const SLOWEST_STEP_MS = 700;
/** A long trace plays faster, so that it ends in about this time. */
const LONGEST_PLAY_MS = 30_000;
const CLOSE_UP = { width: 33, height: 9 };

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {PageData} */
const data = JSON.parse(element("data").textContent ?? "");
const slider = /** @type {HTMLInputElement} */ (element("slider"));
// A square figure keeps square cells; the others get the tall cells of text.
const [board, closeUp] = ["board", "close-up"].map(
  (id) => new Board(/** @type {HTMLCanvasElement} */ (element(id)), data.width > 1.5 * data.height ? 1.7 : 1, data.ticks),
);

const state = {
  language: data.language,
  tab: data.tabs.find((tab) => tab.method === data.first) ?? data.tabs[0],
  step: 0,
  /** @type {{step: number, time: number} | undefined} When playing began. */
  playing: undefined,
};
let replay = replayOf(state.tab, data.height);

/** @type {(key: string, values?: Moment["values"]) => string} */
function say(key, values = {}) {
  return data.words[state.language][key].replace(/\$([a-z]+)/g, (_, name) => String(values[name]));
}

/** @type {(id: string, lines: string[], current?: number, caller?: number) => void} */
function showLines(id, lines, current, caller) {
  const items = lines.map((line, at) => {
    const item = document.createElement("li");
    item.textContent = line;
    item.className = at === current ? "current" : at === caller ? "caller" : "";
    return item;
  });
  element(id).replaceChildren(...items);
}

function showStep() {
  const { step, tab } = state;
  const moment = replay.moment(step);
  const isRecursive = tab.trace.kind === "calls";
  element("sentence").textContent = say(moment.sentence, moment.values);
  element("counter").textContent = `${step} / ${replay.last}`;
  element("play").textContent = say(state.playing ? "pause" : "play");
  element("stack-title").textContent = say(isRecursive ? "stack" : "variables");
  slider.max = String(replay.last);
  slider.value = String(step);
  showLines("code", tab.code[state.language], moment.line, moment.callerLine);
  const top = isRecursive ? moment.stack.length - 1 : -1;
  showLines("stack", moment.stack, top, top - 1);

  board.paint({ x: 0, y: 0, width: data.width, height: data.height }, moment, step, replay.origin);
  element("close-up-panel").hidden = board.showsCells;
  if (!board.showsCells) closeUp.paint(closeUpView(moment), moment, step, replay.origin);
}

/** Moves in jumps, so that it stands still while neighbouring steps go by. @type {(moment: Moment) => Region} */
function closeUpView({ point, region }) {
  const [x, y] = point ?? (region ? [region.x + region.width - 1, region.y] : [data.width / 2, 0]);
  /** @type {(at: number, jump: number, shown: number, whole: number) => number} */
  const start = (at, jump, shown, whole) => Math.max(0, Math.min((Math.floor(at / jump) - 1) * jump, whole - shown));
  return { ...CLOSE_UP, x: start(x, 12, CLOSE_UP.width, data.width), y: start(y, 3, CLOSE_UP.height, data.height) };
}

function showAll() {
  document.documentElement.lang = state.language;
  document.title = say("title");
  for (const worded of document.querySelectorAll("[data-word]")) {
    worded.textContent = say(worded.getAttribute("data-word") ?? "");
  }
  slider.ariaLabel = say("slider");
  board.canvas.ariaLabel = say("figure");
  data.tabs.forEach((tab, at) => (element("tabs").children[at].ariaSelected = String(tab === state.tab)));
  showStep();
}

/** @param {number} step */
function goTo(step) {
  state.playing = undefined;
  state.step = Math.max(0, Math.min(step, replay.last));
  showStep();
}

function togglePlay() {
  if (state.playing) return goTo(state.step);
  if (state.step === replay.last) state.step = 0;
  const playing = (state.playing = { step: state.step, time: performance.now() });
  const stepTime = Math.min(SLOWEST_STEP_MS, LONGEST_PLAY_MS / replay.last);
  const advance = () => {
    if (state.playing !== playing) return;
    const due = playing.step + Math.floor((performance.now() - playing.time) / stepTime);
    if (due >= replay.last) return goTo(replay.last);
    if (due !== state.step) {
      state.step = due;
      showStep();
    }
    requestAnimationFrame(advance);
  };
  showStep();
  advance();
}

/** @type {Record<string, () => void>} By the id of their button. */
const actions = {
  restart: () => goTo(0),
  back: () => goTo(state.step - 1),
  play: togglePlay,
  step: () => goTo(state.step + 1),
  over: () => goTo(replay.over(state.step)),
  language() {
    state.language = state.language === "en" ? "ko" : "en";
    showAll();
  },
  theme() {
    document.documentElement.classList.toggle("dark");
    showStep();
  },
};

/** @type {Record<string, () => void>} */
const keys = {
  ArrowLeft: actions.back,
  ArrowRight: actions.step,
  ArrowDown: actions.over,
  Home: actions.restart,
  End: () => goTo(replay.last),
  " ": togglePlay,
};

for (const [id, action] of Object.entries(actions)) element(id).addEventListener("click", action);
for (const tab of data.tabs) {
  const button = Object.assign(document.createElement("button"), { type: "button", role: "tab" });
  button.dataset.word = tab.method;
  button.addEventListener("click", () => {
    Object.assign(state, { tab, step: 0, playing: undefined });
    replay = replayOf(tab, data.height);
    showAll();
  });
  element("tabs").append(button);
}
for (const view of [board, closeUp]) {
  view.canvas.addEventListener("click", (event) => {
    const { x, y, step } = view.pick(event, replay.moment(state.step).scene);
    const target = step ?? replay.holder?.(x, y);
    if (target !== undefined) goTo(target);
  });
}
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
addEventListener("keydown", (event) => {
  if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});
// Otherwise Space would also press whichever button has the focus.
addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
addEventListener("resize", showStep);

document.documentElement.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
showAll();

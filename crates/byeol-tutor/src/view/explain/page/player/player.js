// The player: its controls, and what they change. It touches nothing outside its root element, so
// the address, the language and the theme are left to the page that mounts it.
/** @import { Moment, PlayerData, Region, Replay, Say, Tab } from "./data.js" */
import { Board } from "./board.js";
import { belongsToControl, onKeys } from "./keys.js";
import { buildMarkup, showWords } from "./markup.js";
import { filled, showCode, showFrames, showLegend } from "./panels.js";
import { replayCalls } from "./replay-calls.js";
import { replayRows } from "./replay-rows.js";
import { replayRuns } from "./replay-runs.js";
import { stepAt } from "./scene.js";

/**
 * @typedef {{method: string, step: number}} Position
 *
 * @typedef {object} PlayerOptions
 * @property {string} language A key of the data's words.
 * @property {Partial<Position>} [position] Where to open.
 * @property {(position: Position) => void} [onMove] Told of each move, and once a second while playing.
 *
 * @typedef {object} Player
 * @property {(position: Partial<Position>) => void} show Goes there, or as near as the data allows.
 * @property {(x: number, y: number) => void} showCell Goes to the step that decides this cell.
 * @property {(language: string) => void} setLanguage
 * @property {() => void} repaint For when the colours of theme.css have changed.
 * @property {(event: KeyboardEvent) => void} handleKey For a key that was pressed outside the root.
 * @property {() => void} destroy Stops it, and empties the root.
 */

/** In steps a second. */
const SPEEDS = [0.5, 1, 2, 5, 20, 100, 1000, 10000];
/** Until a speed is chosen, it is the lowest from 1 up at which a trace ends within this time. */
const LONGEST_PLAY_SECONDS = 90;
const CLOSE_UP = { width: 20, height: 15 };

/**
 * The player fills `root`, which needs a height of its own.
 * @type {(root: HTMLElement, data: PlayerData, options: PlayerOptions) => Player}
 */
export function mountPlayer(root, data, { language, position = {}, onMove }) {
  const element = buildMarkup(root);
  const slider = /** @type {HTMLInputElement} */ (element("slider"));
  const speed = /** @type {HTMLSelectElement} */ (element("speed"));
  const [board, closeUp] = ["board", "close-up"].map((name) => new Board(/** @type {HTMLCanvasElement} */ (element(name)), data));
  const whole = { x: 0, y: 0, width: data.width, height: data.height };

  let tab = tabOf(data, position.method);
  let replay = replayOf(tab, data.height);
  /** The step reached in each kind of trace. Methods of one kind take the same steps, so they share it. */
  const steps = { calls: 0, rows: 0, runs: 0 };
  const currentStep = () => steps[tab.trace.kind];
  /** @type {number | undefined} The frame that playing has asked for. */
  let playing;
  let isSpeedChosen = false;

  /** @type {Say} */
  const say = (key, values = {}) => filled(data.words[language][key], values);
  const report = () => onMove?.({ method: tab.method, step: currentStep() });

  function showStep() {
    const step = currentStep();
    const moment = replay.moment(step);
    // A screen reader could not keep up with playing.
    element("sentence").ariaLive = playing ? "off" : "polite";
    element("sentence").textContent = moment.sentence(say);
    element("counter").textContent = `${step} / ${replay.last}`;
    element("play").textContent = say(playing ? "pause" : "play");
    slider.value = String(step);
    showCode(element("code"), tab.code[language], moment, say);
    showFrames(element("stack"), moment, say);
    board.paint(whole, replay, moment, step);
    if (!element("close-up-panel").hidden) closeUp.paint(closeUpView(moment, whole), replay, moment, step);
  }

  function showAll() {
    showWords(root, say);
    showLegend(element("legend"), replay, say);
    element("stack-title").textContent = element("stack").ariaLabel = say(tab.trace.kind === "calls" ? "stack" : "variables");
    element("stack").style.setProperty("--frames", String(replay.depth));
    element("lesson").ariaLabel = say(tab.method);
    data.tabs.forEach((one, at) => (tabButtons[at].ariaSelected = String(one === tab)));
    SPEEDS.forEach((value, at) => (speed.options[at].text = say("perSecond", { speed: value })));
    speed.title = say("speed");
    if (!isSpeedChosen) speed.value = String(suitableSpeed(replay.last));
    slider.max = String(replay.last);
    // The close-up is needed if cells are too small to see even when the board has all the room.
    element("close-up-panel").hidden = true;
    board.fit(whole);
    element("close-up-panel").hidden = board.showsCells;
    showStep();
  }

  /** Stops playing, and takes this step or the nearest that there is. @param {number} step */
  function stopAt(step) {
    if (playing) cancelAnimationFrame(playing);
    playing = undefined;
    steps[tab.trace.kind] = Math.max(0, Math.min(Math.trunc(step) || 0, replay.last));
  }

  /** @param {number} step */
  function goTo(step) {
    stopAt(step);
    showStep();
    report();
  }

  /** @param {Partial<Position>} position */
  function show({ method, step }) {
    const next = tabOf(data, method);
    if (next !== tab) [tab, replay] = [next, replayOf(next, data.height)];
    stopAt(step ?? currentStep());
    showAll();
  }

  /** @param {number} index Counted round the tabs. */
  function chooseTab(index) {
    const at = (index + data.tabs.length) % data.tabs.length;
    show({ method: data.tabs[at].method });
    tabButtons[at].focus();
    report();
  }

  function togglePlay() {
    if (playing) return goTo(currentStep());
    let exact = currentStep() === replay.last ? 0 : currentStep();
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      // A hidden tab gets no frames, and should go on from where it was left.
      exact += (Math.min(now - before, 500) / 1000) * Number(speed.value);
      if (exact >= replay.last) return goTo(replay.last);
      playing = requestAnimationFrame(advance);
      if (Math.floor(exact) !== currentStep()) {
        steps[tab.trace.kind] = Math.floor(exact);
        showStep();
      }
      if (Math.floor(now / 1000) !== Math.floor(before / 1000)) report();
      before = now;
    };
    advance();
    showStep();
  }

  /** @type {Record<string, () => void>} By the name of their button. */
  const actions = {
    restart: () => goTo(0),
    back: () => goTo(currentStep() - 1),
    play: togglePlay,
    step: () => goTo(currentStep() + 1),
    over: () => goTo(replay.over(currentStep())),
  };
  const runShortcut = onKeys({
    ArrowLeft: actions.back,
    ArrowRight: actions.step,
    ArrowDown: actions.over,
    Home: actions.restart,
    End: () => goTo(replay.last),
    " ": togglePlay,
  });
  /** @param {KeyboardEvent} event */
  const handleKey = (event) => void (belongsToControl(event) || runShortcut(event));

  const tabButtons = data.tabs.map(({ method }, at) => {
    const button = Object.assign(document.createElement("button"), { type: "button", role: "tab" });
    button.dataset.word = method;
    button.setAttribute("aria-controls", element("lesson").id);
    button.addEventListener("click", () => chooseTab(at));
    const neighbours = { ArrowLeft: () => chooseTab(at - 1), ArrowRight: () => chooseTab(at + 1) };
    button.addEventListener("keydown", onKeys({ ...neighbours, Home: () => chooseTab(0), End: () => chooseTab(-1) }));
    return button;
  });
  element("tabs").append(...tabButtons);
  speed.append(...SPEEDS.map((value) => new Option("", String(value))));
  speed.addEventListener("change", () => (isSpeedChosen = true));
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  for (const [name, action] of Object.entries(actions)) element(name).addEventListener("click", action);
  for (const view of [board, closeUp]) {
    view.canvas.addEventListener("click", (event) => {
      const cell = view.pick(event, replay.moment(currentStep()).scene);
      const target = cell && (cell.step ?? replay.holder?.(cell.x, cell.y));
      if (target !== undefined) goTo(target);
    });
  }
  // A click anywhere in the player gives it the keys.
  element("player").tabIndex = -1;
  element("player").addEventListener("keydown", handleKey);
  const resizing = new ResizeObserver(showAll);
  resizing.observe(root);
  show(position);

  return {
    show,
    showCell(column, row) {
      const [x, y] = [Math.min(column, data.width - 1), Math.min(row, data.height - 1)];
      const { scene } = replay.moment(replay.last);
      // A blank beside the figure is decided with the first star of its row.
      const isBeside = x < scene[y][0];
      goTo(stepAt(scene, x, y) ?? (isBeside ? undefined : replay.holder?.(x, y)) ?? scene[y][2] ?? 0);
    },
    setLanguage(chosen) {
      language = chosen;
      showAll();
    },
    repaint: showStep,
    handleKey,
    destroy() {
      stopAt(0);
      resizing.disconnect();
      root.replaceChildren();
    },
  };
}

/** @type {(data: PlayerData, method: string | undefined) => Tab} */
function tabOf({ tabs, first }, method) {
  return tabs.find((tab) => tab.method === method) ?? tabs.find((tab) => tab.method === first) ?? tabs[0];
}

/** @type {(tab: Tab, height: number) => Replay} */
function replayOf({ trace }, height) {
  switch (trace.kind) {
    case "calls":
      return replayCalls(trace, height);
    case "rows":
      return replayRows(trace, height);
    case "runs":
      return replayRuns(trace, height);
  }
}

/** @type {(steps: number) => number} */
function suitableSpeed(steps) {
  return SPEEDS.find((speed) => speed >= 1 && steps / speed <= LONGEST_PLAY_SECONDS) ?? SPEEDS[SPEEDS.length - 1];
}

/** Moves in jumps, so that it stands still while neighbouring steps go by. @type {(moment: Moment, whole: Region) => Region} */
function closeUpView({ point, region, counted }, whole) {
  const endOfRow = region ? [region.x + region.width - 1, region.y] : [whole.width / 2, 0];
  const [x, y] = point ?? (counted ? [counted.lengths[0] ?? 0, counted.y] : endOfRow);
  /** @type {(at: number, shown: number, all: number) => number} */
  const start = (at, shown, all) => Math.max(0, Math.min((Math.floor(at / 6) - 1) * 6, all - shown));
  return { ...CLOSE_UP, x: start(x, CLOSE_UP.width, whole.width), y: start(y, CLOSE_UP.height, whole.height) };
}

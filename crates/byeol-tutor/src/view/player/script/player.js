// The player: its controls, and what they change. It touches nothing outside its root element, so
// the address, the language and the theme are left to the page that mounts it.
/** @import { Cell, Choice, Moment, PlayerData, Region, Replay, Say, Tab } from "./data.js" */
import { Board } from "./board.js";
import { showCode } from "./code.js";
import { belongsToControl, onKeys } from "./keys.js";
import { buildMarkup, showWords } from "./markup.js";
import { filled, showFrames, showLegend, showNotes } from "./panels.js";
import { replayOf } from "./replays.js";

/**
 * @typedef {{method: string, step: number}} Position
 *
 * @typedef {object} PlayerOptions
 * @property {string} language A key of the data's words.
 * @property {Partial<Position>} [position] Where to open.
 * @property {string} [chosenSpeed] What an earlier player gave.
 * @property {(position: Position) => void} [onMove] Told of each move, and once a second while playing.
 *
 * @typedef {object} Player
 * @property {(position: Partial<Position>) => void} show Goes there, or as near as the data allows.
 * @property {(x: number, y: number) => void} showCell Goes to the step that decides the cell with these numbers.
 * @property {() => Position} position
 * @property {() => string | undefined} chosenSpeed Nothing until the viewer has chosen one.
 * @property {(language: string) => void} setLanguage
 * @property {() => void} repaint For when the colours of theme.css have changed.
 * @property {(event: KeyboardEvent) => void} handleKey For a key that was pressed outside the root.
 * @property {() => void} focus
 * @property {() => void} destroy Stops it, and empties the root.
 */

/** In steps a second. */
const SPEEDS = [0.5, 1, 2, 5, 20, 100, 1000, 10000];
/** Until a speed is chosen, it is the lowest from 1 up at which a trace ends within this time. */
const LONGEST_PLAY_SECONDS = { lesson: 90, record: 30 };
const CLOSE_UP = { width: 20, height: 15 };
const LEAST_ZOOM = 2;

/**
 * The player fills `root`, which needs a height of its own.
 * @type {(root: HTMLElement, data: PlayerData, options: PlayerOptions) => Player}
 */
export function mountPlayer(root, data, { language, position = {}, chosenSpeed, onMove }) {
  const element = buildMarkup(root);
  const slider = /** @type {HTMLInputElement} */ (element("slider"));
  const speed = /** @type {HTMLSelectElement} */ (element("speed"));
  const [board, closeUp, aside] = ["board", "close-up", "aside"].map((name) => new Board(/** @type {HTMLCanvasElement} */ (element(name)), data));
  const { whole } = data;

  let tab = tabOf(data, position.method);
  let replay = replayOf(tab, whole);
  /** The step reached in each kind of trace. Methods of one kind take the same steps, so they share it. */
  const steps = { calls: 0, rows: 0, runs: 0, record: 0 };
  const currentStep = () => steps[tab.trace.kind];
  /** @type {number | undefined} The frame that playing has asked for. */
  let playing;
  /** @type {Choice} */
  let choice = {};
  /** @type {(moment: Moment) => void} */
  let markCode = () => {};

  /** @type {Say} */
  const say = (key, values = {}) => filled(data.words[language][key] ?? "", values);
  const currentPosition = () => ({ method: tab.method, step: currentStep() });
  const report = () => onMove?.(currentPosition());

  function showStep() {
    const step = currentStep();
    const moment = replay.moment(step, choice);
    // A screen reader could not keep up with playing.
    element("sentence").ariaLive = playing ? "off" : "polite";
    element("sentence").textContent = moment.sentence(say);
    element("counter").textContent = `${step} / ${replay.last}`;
    element("play").textContent = say(playing ? "pause" : "play");
    slider.value = String(step);
    markCode(moment);
    showFrames(element("stack"), moment.frames(say), say);
    board.paint(whole, replay.origin, moment);
    if (!element("close-up-panel").hidden) closeUp.paint(closeUpView(moment, whole), replay.origin, moment);
    if (!replay.hasAsides) return;
    element("aside-title").textContent = element("aside").ariaLabel = moment.aside?.title(say) ?? say("nothingReturned");
    if (moment.aside) aside.paint(moment.aside.view, 0, moment.aside);
    else aside.fit(whole);
  }

  function showAll() {
    showWords(root, say);
    showLegend(element("legend"), replay, say);
    showNotes(element("notes"), data, language, say, (line) => (toggleNotes(false), chooseLine(line)));
    markCode = showCode(element("code"), tab.code[language], data.hints, replay.recorded, say);
    element("stack-title").textContent = element("stack").ariaLabel = say(replay.hasCalls ? "stack" : "variables");
    element("stack").style.setProperty("--frames", String(replay.depth));
    element("show-notes").textContent = say(data.hints.length ? "showHints" : "showNotes", { count: data.hints.length });
    if (!replay.recorded) element("lesson").ariaLabel = say(tab.method);
    tabButtons.forEach((button, at) => (button.ariaSelected = String(data.tabs[at] === tab)));
    SPEEDS.forEach((value, at) => (speed.options[at].text = say("perSecond", { speed: value })));
    speed.title = say("speed");
    speed.value = chosenSpeed ?? String(suitableSpeed(replay));
    slider.max = String(replay.last);
    fitFigures();
  }

  function fitFigures() {
    // The close-up is needed if cells are too small to see even when the board has all the room.
    element("close-up-panel").hidden = true;
    board.fit(whole);
    element("close-up-panel").hidden = board.showsCells;
    // On a small screen it may enlarge too little to be worth that room.
    closeUp.fit({ ...whole, ...CLOSE_UP });
    if (closeUp.place.cellWidth < LEAST_ZOOM * board.place.cellWidth) element("close-up-panel").hidden = true;
    showStep();
  }

  /** Stops playing, and takes this step or the nearest that there is. @param {number} step */
  function stopAt(step) {
    if (playing) cancelAnimationFrame(playing);
    [playing, choice] = [undefined, {}];
    steps[tab.trace.kind] = Math.max(0, Math.min(Math.trunc(step) || 0, replay.last));
  }

  /** @param {number} step @param {Choice} [chosen] */
  function goTo(step, chosen = {}) {
    stopAt(step);
    choice = chosen;
    showStep();
    report();
  }

  /** Takes the nearest cell that is shown. @param {Cell} wanted */
  function chooseCell([x, y]) {
    /** @type {Cell} */
    const cell = [within(x, whole.x, whole.width), within(y, whole.y, whole.height)];
    const from = String(cell) === String(choice.cell) ? currentStep() : undefined;
    goTo(replay.stepOf(cell, from) ?? currentStep(), { cell });
  }

  /** @param {number} across @param {number} down */
  function moveChosenCell(across, down) {
    const [x, y] = choice.cell ?? replay.moment(currentStep()).centre ?? [whole.x, whole.y];
    chooseCell(choice.cell ? [x + across, y + down] : [x, y]);
  }

  /** @param {number | undefined} line */
  function chooseLine(line) {
    goTo(currentStep(), { line: line === undefined ? line : within(line, 1, tab.code[language].length) });
  }

  /** @param {number} down */
  function moveChosenLine(down) {
    chooseLine(choice.line ? choice.line + down : Number(replay.moment(currentStep()).parts[0] ?? 1));
  }

  /** Where there is little room, the notes take the code's place while they are open. @param {boolean} isOpen */
  function toggleNotes(isOpen) {
    element("show-notes").ariaExpanded = String(isOpen);
    element("player").classList.toggle("with-notes", isOpen);
  }

  /** @param {Partial<Position>} position */
  function show({ method, step }) {
    const next = tabOf(data, method);
    if (next !== tab) [tab, replay] = [next, replayOf(next, whole)];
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
    choice = {};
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
    finish: () => goTo(replay.last),
    mistake() {
      const { stop = 0, cell } = replay.recorded?.mistake ?? {};
      goTo(stop, { cell: cell ?? undefined });
    },
  };
  const runShortcut = onKeys({
    ArrowLeft: actions.back,
    ArrowRight: actions.step,
    ArrowDown: actions.over,
    Home: actions.restart,
    End: actions.finish,
    " ": togglePlay,
    ...(replay.recorded && {
      "Shift+ArrowLeft": () => moveChosenCell(-1, 0),
      "Shift+ArrowRight": () => moveChosenCell(1, 0),
      "Shift+ArrowUp": () => moveChosenCell(0, -1),
      "Shift+ArrowDown": () => moveChosenCell(0, 1),
    }),
  });
  /** @param {KeyboardEvent} event */
  const handleKey = (event) => void (belongsToControl(event) || runShortcut(event));

  const tabButtons = (replay.recorded ? [] : data.tabs).map(({ method }, at) => {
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
  speed.addEventListener("change", () => (chosenSpeed = speed.value));
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  for (const [name, action] of Object.entries(actions)) element(name).addEventListener("click", () => (toggleNotes(false), action()));
  for (const view of [board, closeUp]) {
    view.canvas.addEventListener("click", (event) => {
      const picked = view.pick(event);
      if (!picked) return;
      toggleNotes(false);
      const ofStar = replay.moment(currentStep()).picture.stepAt?.(picked.cell, picked.pixel);
      if (ofStar === undefined) chooseCell(picked.cell);
      else goTo(ofStar);
    });
  }
  if (replay.recorded) {
    element("code").addEventListener("click", ({ target }) => {
      const line = Number(/** @type {Element} */ (target).closest("li")?.dataset.number);
      if (line) chooseLine(line === choice.line ? undefined : line);
    });
    element("code").addEventListener("keydown", onKeys({ ArrowUp: () => moveChosenLine(-1), ArrowDown: () => moveChosenLine(1) }));
    element("show-notes").addEventListener("click", () => {
      toggleNotes(element("show-notes").ariaExpanded !== "true");
      showStep();
    });
    board.linesBelow = 0;
    // With no steps, the notes that say why are all there is to read.
    toggleNotes(replay.last === 0);
  } else {
    element("lesson").role = "tabpanel";
  }
  element("tabs").hidden = Boolean(replay.recorded);
  element("tools").hidden = !replay.recorded;
  element("mistake").hidden = !replay.recorded?.mistake;
  element("notes").hidden = element("show-notes").hidden = !data.hints.length && !data.notes.length;
  element("aside-panel").hidden = !replay.hasAsides;
  // A click anywhere in the player gives it the keys.
  element("player").tabIndex = -1;
  element("player").addEventListener("keydown", handleKey);
  const resizing = new ResizeObserver(fitFigures);
  resizing.observe(element("figures"));
  show(position);

  return {
    show,
    showCell: (x, y) => chooseCell([x, y]),
    position: currentPosition,
    chosenSpeed: () => chosenSpeed,
    setLanguage(chosen) {
      language = chosen;
      showAll();
    },
    repaint: showStep,
    handleKey,
    focus: () => element("player").focus(),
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

/** The nearest of `count` numbers from `first` on. @type {(wanted: number, first: number, count: number) => number} */
function within(wanted, first, count) {
  return Math.max(first, Math.min(wanted, first + count - 1));
}

/** @type {(replay: Replay) => number} */
function suitableSpeed({ last, recorded }) {
  const longest = LONGEST_PLAY_SECONDS[recorded ? "record" : "lesson"];
  return SPEEDS.find((speed) => speed >= 1 && last / speed <= longest) ?? SPEEDS[SPEEDS.length - 1];
}

/** Moves in jumps, so that it stands still while neighbouring steps go by. @type {(moment: Moment, whole: Region) => Region} */
function closeUpView({ point, centre, region, counted }, whole) {
  const endOfRow = region ? [region.x + region.width - 1, region.y] : [whole.width / 2, 0];
  const [x, y] = point ?? centre ?? (counted ? [counted.lengths[0] ?? 0, counted.y] : endOfRow);
  /** @type {(at: number, shown: number, first: number, all: number) => number} */
  const start = (at, shown, first, all) => within((Math.floor(at / 6) - 1) * 6, first, all - shown + 1);
  return { ...CLOSE_UP, x: start(x, CLOSE_UP.width, whole.x, whole.width), y: start(y, CLOSE_UP.height, whole.y, whole.height) };
}

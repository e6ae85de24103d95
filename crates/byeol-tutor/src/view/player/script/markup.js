// The player's elements. `data-word` and `data-label` name the words for their text and their label.
/** @import { PlayerData } from "./data.js" */

const MARKUP = `
<div class="player">
  <div class="tabs" role="tablist" data-label="methods"></div>
  <div class="tools">
    <button class="mistake" type="button" data-word="mistake"></button>
    <button class="finish" type="button" data-word="finish"></button>
    <button class="show-notes" type="button" aria-expanded="false"></button>
    <p class="outcome" data-word="outcome"></p>
  </div>
  <div class="lesson">
    <div class="stage">
      <div class="figures">
        <div class="frame"><canvas class="board" role="img" data-label="figure"></canvas></div>
        <div class="close-up-panel frame" hidden>
          <canvas class="close-up" aria-hidden="true"></canvas>
          <h2 data-word="closeUp"></h2>
        </div>
        <div class="aside-panel frame" hidden>
          <canvas class="aside" role="img"></canvas>
          <h2 class="aside-title"></h2>
        </div>
      </div>
      <ul class="legend"></ul>
    </div>
    <p class="sentence"></p>
    <div class="panels">
      <section class="stack-panel"><h2 class="stack-title"></h2><ol class="stack" tabindex="0"></ol></section>
      <section class="code-panel"><h2 data-word="code"></h2><ol class="code" tabindex="0" data-label="code"></ol></section>
      <ul class="notes" tabindex="0" data-label="notes"></ul>
    </div>
    <p class="help" data-word="help"></p>
  </div>
  <div class="transport">
    <div class="timeline">
      <input class="slider" type="range" min="0" value="0" data-label="slider">
      <span class="counter"></span>
      <span class="speed-title" data-word="speedTitle" aria-hidden="true"></span>
      <select class="speed" data-label="speed"></select>
    </div>
    <div class="controls">
      <button class="restart" type="button" data-word="restart"></button>
      <button class="back" type="button" data-word="back"></button>
      <button class="play" type="button"></button>
      <button class="step" type="button" data-word="step"></button>
      <button class="over" type="button" data-word="over"></button>
    </div>
  </div>
</div>`;

/** What a page holds in the place of its player. @type {(root: HTMLElement) => PlayerData} */
export function dataIn(root) {
  return JSON.parse(root.querySelector("script")?.textContent ?? "");
}

/**
 * Fills `root`, and gives a way to find each element by its class. That is also its id, after the
 * root's own id if there is one, so that it cannot clash with those of a larger page.
 * @type {(root: HTMLElement) => (name: string) => HTMLElement}
 */
export function buildMarkup(root) {
  root.classList.add("byeol-player");
  root.innerHTML = MARKUP;
  /** @type {Record<string, HTMLElement>} */
  const elements = {};
  for (const element of root.querySelectorAll("[class]:not([class^=frame])")) {
    const name = element.classList[0];
    element.id = root.id ? `${root.id}-${name}` : name;
    elements[name] = /** @type {HTMLElement} */ (element);
  }
  return (name) => elements[name];
}

/** @type {(root: ParentNode, say: (key: string) => string) => void} */
export function showWords(root, say) {
  for (const element of root.querySelectorAll("[data-word], [data-label]")) {
    const { word, label } = /** @type {HTMLElement} */ (element).dataset;
    if (word) element.textContent = say(word);
    if (label) element.ariaLabel = say(label);
  }
}

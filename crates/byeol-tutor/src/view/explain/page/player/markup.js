// The player's elements. `data-word` and `data-label` name the words for their text and their label.

const MARKUP = `
<div class="player">
  <div class="tabs" role="tablist" data-label="methods"></div>
  <div class="lesson" role="tabpanel">
    <div class="stage">
      <div class="figures">
        <div class="frame"><canvas class="board" role="img" data-label="figure"></canvas></div>
        <div class="close-up-panel frame" hidden>
          <canvas class="close-up" aria-hidden="true"></canvas>
          <h2 data-word="closeUp"></h2>
        </div>
      </div>
      <ul class="legend"></ul>
    </div>
    <p class="sentence"></p>
    <div class="panels">
      <section class="stack-panel"><h2 class="stack-title"></h2><ol class="stack" tabindex="0"></ol></section>
      <section class="code-panel"><h2 data-word="code"></h2><ol class="code" tabindex="0" data-label="code"></ol></section>
    </div>
    <p class="hint" data-word="hint"></p>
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

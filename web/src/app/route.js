// The address after its `#`, such as `#/learn?problem=2448&n=12`, which holds all that a link must.

/** @typedef {Record<string, string | number | null | undefined>} Values */

/** Browsers refuse a page that rewrites its address too often. */
const REWRITE_WAIT_MS = 150;

/** The address that the screen stands for, and the one that is about to replace it. */
let [followed, waiting] = ["", /** @type {string | undefined} */ (undefined)];
/** The control whose changes share the present entry. @type {EventTarget | null | undefined} */
let editing;
let isKeyHeld = false;

/** A messenger takes the bracket, full stop or Korean word after a link for a part of it. */
const withoutStuckText = (/** @type {string} */ text) => text.replace(/(?<=[\w-])[^\w-]+$/, "");

/** For the screen that is about to show it. `isCut`: the address ends before its first value has begun. */
export function currentRoute() {
  [followed, waiting, editing] = [location.hash, undefined, undefined];
  const [, screen = "", query] = /^#?\/?([a-z]*)[^?]*(?:\?(.*))?$/s.exec(location.hash) ?? [];
  const pairs = [...new URLSearchParams(query)].map(([name, value]) => [name, withoutStuckText(value)]);
  const isCut = query !== undefined && ["problem", "shared"].some((name) => name.startsWith(query));
  return { screen, values: new URLSearchParams(pairs), isCut };
}

/** @type {(screen: string, values?: Values) => string} */
export function addressOf(screen, values = {}) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== null);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `#/${screen}${query && "?"}${query}`;
}

/** Adds an entry to the history, and shows it. @type {(screen: string, values?: Values) => void} */
export function go(screen, values) {
  writeWaiting();
  location.hash = addressOf(screen, values);
}

/** For an address that may stay the same while what it names has changed. @type {typeof go} */
export function goAfresh(screen, values) {
  if (location.hash === addressOf(screen, values)) dispatchEvent(new HashChangeEvent("hashchange"));
  else go(screen, values);
}

/** Changes the present entry to match what is already shown. @type {(screen: string, values: Values) => void} */
export function rewrite(screen, values) {
  if (!waiting) setTimeout(writeWaiting, REWRITE_WAIT_MS);
  waiting = addressOf(screen, values);
}

/**
 * For what a control has changed on the screen. A whole drag, or a whole typed number, is one entry of the history.
 * @type {(screen: string, values: Values, control: EventTarget | null) => void}
 */
export function recordEdit(screen, values, control) {
  if (control === editing) return rewrite(screen, values);
  writeWaiting();
  if (addressOf(screen, values) === location.hash) return;
  history.pushState(null, "", addressOf(screen, values));
  [followed, editing] = [location.hash, control];
}

function endEdit() {
  if (isKeyHeld || !editing) return;
  editing = undefined;
  writeWaiting();
}

function writeWaiting() {
  // The visitor may have gone elsewhere meanwhile.
  if (waiting && waiting !== followed && location.hash === followed) {
    history.replaceState(null, "", waiting);
    followed = location.hash;
  }
  waiting = undefined;
}

addEventListener("change", endEdit);
addEventListener("keydown", ({ repeat }) => (isKeyHeld = repeat));
addEventListener("keyup", () => isKeyHeld && ((isKeyHeld = false), endEdit()));
addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && writeWaiting());

// The address after its `#`, such as `#/learn?problem=2448&n=12`, which holds all that a link must.

/** @typedef {Record<string, string | number | null | undefined>} Values */

/** Browsers refuse a page that rewrites its address too often. */
const REWRITE_WAIT_MS = 150;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let waitingRewrite;

/** A messenger takes the bracket, full stop or Korean word after a link for a part of it. */
const withoutStuckText = (/** @type {string} */ text) => text.replace(/(?<=[\w-])[^\w-]+$/, "");

/** `isCut`: the address ends before its first value has begun. */
export function currentRoute() {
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

/** Adds an entry to the history. @type {(screen: string, values?: Values) => void} */
export function go(screen, values) {
  location.hash = addressOf(screen, values);
}

/** Changes the present entry to match what is already shown. @type {(screen: string, values: Values) => void} */
export function rewrite(screen, values) {
  clearTimeout(waitingRewrite);
  const entry = location.hash;
  // The visitor may have gone elsewhere meanwhile.
  const write = () => location.hash === entry && history.replaceState(null, "", addressOf(screen, values));
  waitingRewrite = setTimeout(write, REWRITE_WAIT_MS);
}

// Fetches the site's own files, each once. One that fails is fetched afresh the next time.
import { redrawProgress } from "../app/redraw.js";
import { watchTime } from "./waiting.js";

const LONGEST_SILENCE_MS = 30_000;

export class DownloadFailed extends Error {}

/** @type {Map<string, {received: number, bytes?: Promise<Uint8Array<ArrayBuffer>>}>} */
const downloads = new Map();

/** @type {(name: string) => Promise<Uint8Array<ArrayBuffer>>} */
export function download(name) {
  const state = downloads.get(name) ?? { received: 0 };
  downloads.set(name, state);
  state.bytes ??= receive(ASSETS[name], state).catch((error) => {
    downloads.delete(name);
    throw new DownloadFailed(name, { cause: error });
  });
  return state.bytes;
}

/** @type {(name: string) => Promise<string>} */
export const downloadText = async (name) => new TextDecoder().decode(await download(name));

/** In bytes. @type {(names: string[]) => {received: number, total: number}} */
export function progressOf(names) {
  const sum = (/** @type {(name: string) => number} */ size) => names.reduce((bytes, name) => bytes + size(name), 0);
  return {
    received: sum((name) => Math.min(downloads.get(name)?.received ?? 0, ASSETS[name].bytes)),
    total: sum((name) => ASSETS[name].bytes),
  };
}

/** @type {(asset: {url: string, bytes: number}, state: {received: number}) => Promise<Uint8Array<ArrayBuffer>>} */
async function receive({ url, bytes }, state) {
  const stalled = new AbortController();
  let [now, lastHeard] = [0, 0];
  const stopWatching = watchTime((passed) => (now = passed) - lastHeard > LONGEST_SILENCE_MS && stalled.abort());
  try {
    const response = await fetch(url, { signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const counted = new TransformStream({
      transform(chunk, controller) {
        state.received += chunk.length;
        lastHeard = now;
        controller.enqueue(chunk);
        redrawProgress();
      },
    });
    const whole = new Uint8Array(await new Response(response.body.pipeThrough(counted)).arrayBuffer());
    // A cut connection, or a network's login page, gives fewer bytes.
    if (whole.length < bytes) throw new Error(`${whole.length} of ${bytes} bytes`);
    return whole;
  } finally {
    stopWatching();
  }
}

// Imported first by a worker whose library wants to fetch its own files, which the sandbox forbids.
import { unpacked } from "./files.js";

/** By name. The page has downloaded them. @type {Record<string, Uint8Array<ArrayBuffer>>} */
export const files = {};

/** @param {unknown} address */
async function fetchFromMemory(address) {
  const name = String(address).replace(/.*\//, "");
  const bytes = await unpacked(files[name]);
  delete files[name];
  return new Response(bytes, { headers: { "content-type": "application/wasm" } });
}

// Pyodide refuses a worker that has `importScripts`, and a sandbox can start no other kind.
Object.assign(globalThis, { fetch: fetchFromMemory, importScripts: undefined });
// What these libraries log is a program's failure, which reaches the learner in its report.
Object.assign(console, { log() {}, warn() {}, error() {} });
// Pyodide avoids wasm-gc on iOS, where it crashes 18.3. Pyodide 314.0.8 no longer does, so package.json names the
// release before it. An iPad calls itself a Mac, and a worker cannot see the touch screen by which Pyodide knows it.
if (/Macintosh.*AppleWebKit\/605/.test(navigator.userAgent)) {
  Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} iPad` });
}

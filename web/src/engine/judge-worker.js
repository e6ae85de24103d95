// The judge and the search for hints, off the page's thread.
import { Engine } from "./engine.js";

/** @type {Engine} */
let engine;

addEventListener("message", async ({ data: { module, call, details, bytes } }) => {
  try {
    if (module) engine = await Engine.start(module);
    postMessage({ value: module ? null : engine.call(call, details, bytes) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
});

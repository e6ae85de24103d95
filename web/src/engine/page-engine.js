// The page's own copy of the engine, for what is quick. The judge has another, in a worker.
import { download } from "../runtimes/download.js";
import { unpacked } from "../workers/files.js";
import { Engine } from "./engine.js";

/** Set before any screen is drawn. @type {Engine} */
export let engine;

export async function startEngine() {
  const bytes = await unpacked(await download("engine"));
  engine = await Engine.start(await WebAssembly.compile(bytes));
}

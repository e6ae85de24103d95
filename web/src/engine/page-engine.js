// The engine of the page itself, for what is quick. The judge has another, in a worker.
import { download } from "../runtimes/download.js";
import { Engine } from "./engine.js";

/** Set before any screen is drawn. @type {Engine} */
export let engine;

export async function startEngine() {
  engine = await Engine.start(await download("engine"));
}

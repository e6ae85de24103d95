// Where the scripts find things, and how they give up.
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = fileURLToPath(new URL("../dist", import.meta.url));

/** @type {(cause: string, help: string) => never} */
export function fail(cause, help) {
  console.error(`error: ${cause}\nhelp: ${help}`);
  process.exit(1);
}

// A figure as runs of stars, each with the step that draws it.
/** @import { Scene } from "./data.js" */

/** @type {(height: number) => Scene} */
export function emptyScene(height) {
  return Array.from({ length: height }, () => []);
}

/**
 * Lengthens the row's last run if the same step goes on with it.
 * @type {(runs: number[], x: number, length: number, step: number) => void}
 */
export function addRun(runs, x, length, step) {
  const last = runs.length - 3;
  if (last >= 0 && runs[last + 2] === step && runs[last] + runs[last + 1] === x) runs[last + 1] += length;
  else runs.push(x, length, step);
}

/** The step that draws a star in this cell, if any does. @type {(scene: Scene, x: number, y: number) => number | undefined} */
export function stepAt(scene, x, y) {
  const runs = scene[y] ?? [];
  for (let at = 0; at < runs.length; at += 3) {
    if (x >= runs[at] && x < runs[at] + runs[at + 1]) return runs[at + 2];
  }
  return undefined;
}

// Any change of state asks for the page to be drawn again, which happens once for all of them.

const PROGRESS_EVERY_MS = 150;

let draw = () => {};
let [isDue, isProgressDue] = [false, false];

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
}

export function redraw() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(redrawNow);
}

/** For when the new elements are needed at once. */
export function redrawNow() {
  isDue = false;
  draw();
}

/** For progress, which changes so often that drawing each change would slow the work down. */
export function redrawProgress() {
  if (isProgressDue) return;
  isProgressDue = true;
  setTimeout(() => {
    isProgressDue = false;
    redraw();
  }, PROGRESS_EVERY_MS);
}

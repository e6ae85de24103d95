// Any change of state asks for the page to be drawn again, which happens once for all of them.

let draw = () => {};
let isDue = false;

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

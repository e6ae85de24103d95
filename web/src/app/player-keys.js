// Gives a player that fills the screen its keys, wherever the focus is.
/** @import { Player } from "../../../crates/byeol-tutor/src/view/player/script/player.js" */

/** @param {() => Player | undefined} shownPlayer */
export function passKeysTo(shownPlayer) {
  let usesPointer = false;
  addEventListener("pointerdown", () => (usesPointer = true));

  addEventListener("keydown", (event) => {
    usesPointer = false;
    const isTaken = event.target instanceof Element && event.target.closest(".byeol-player, dialog, input");
    if (!isTaken && !event.defaultPrevented) shownPlayer()?.handleKey(event);
  });

  /** A control that was clicked would keep the arrows or Space. One that was reached by Tab must. */
  const releaseFocus = (/** @type {string} */ controls) => () => {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    if (usesPointer && shownPlayer() && focused?.matches(controls) && !focused.closest("dialog")) focused.blur();
  };
  addEventListener("click", releaseFocus('button, [type="radio"]'));
  addEventListener("change", releaseFocus("select"));
}

// Which keys are the player's: those that the focused control has no use for.

const MOVING = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End"];

/** @type {[string, string[]][]} Kinds of control, and the keys that each takes for itself. */
const OWN_KEYS = [
  ["button", [" "]],
  ['[role="tab"], input', MOVING],
  ["select", [...MOVING, " "]],
  // A list takes the focus so that keys can scroll it.
  ["ol", ["ArrowUp", "ArrowDown", "Home", "End", " "]],
];

/**
 * A listener that runs the action of a key, unless it comes with a modifier.
 * @type {(actions: Record<string, () => void>) => (event: KeyboardEvent) => void}
 */
export function onKeys(actions) {
  return (event) => {
    if (!Object.hasOwn(actions, event.key) || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    actions[event.key]();
  };
}

/** @type {(event: KeyboardEvent) => boolean} */
export function belongsToControl({ target, key }) {
  return target instanceof Element && OWN_KEYS.some(([control, keys]) => target.matches(control) && keys.includes(key));
}

// Which keys are the player's: those that the focused control has no use for.

const MOVING = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End"];

/** @type {[string, string[]][]} Kinds of control, and the keys that each takes for itself. */
const OWN_KEYS = [
  ["button", [" "]],
  ['[role="tab"], input', MOVING],
  ["select", [...MOVING, " "]],
  // A list takes the focus so that keys can scroll it, or choose its lines.
  ["ol, .notes", ["ArrowUp", "ArrowDown", "Home", "End", " "]],
];

/**
 * A listener that runs the action of a key, such as `Home` or `Shift+ArrowUp`. Other modifiers are the browser's.
 * @type {(actions: Record<string, () => void>) => (event: KeyboardEvent) => void}
 */
export function onKeys(actions) {
  return (event) => {
    const name = event.shiftKey ? `Shift+${event.key}` : event.key;
    if (!Object.hasOwn(actions, name) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    actions[name]();
  };
}

/** @type {(event: KeyboardEvent) => boolean} */
export function belongsToControl({ target, key, shiftKey }) {
  if (shiftKey) return false;
  return target instanceof Element && OWN_KEYS.some(([control, keys]) => target.matches(control) && keys.includes(key));
}

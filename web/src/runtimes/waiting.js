// Waits that can be given up.

/** A longer gap between two looks at the clock means that the computer was asleep. */
const [LOOK_EVERY_MS, LONGEST_GAP_MS] = [100, 1500];

/** @type {<T>(promise: Promise<T>, signal: AbortSignal) => Promise<T>} */
export function untilAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** `AbortSignal.any` is newer than the browsers that the site is built for. @param {AbortSignal[]} signals */
export function eitherSignal(...signals) {
  const either = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) either.abort(signal.reason);
    signal.addEventListener("abort", () => either.abort(signal.reason));
  }
  return either.signal;
}

/**
 * Tells `look` again and again how many milliseconds have passed while awake. Gives a way to stop.
 * @type {(look: (milliseconds: number) => void) => () => void}
 */
export function watchTime(look) {
  let [passed, before] = [0, performance.now()];
  const timer = setInterval(() => {
    const now = performance.now();
    passed += Math.min(now - before, LONGEST_GAP_MS);
    before = now;
    look(passed);
  }, LOOK_EVERY_MS);
  return () => clearInterval(timer);
}

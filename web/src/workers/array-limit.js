// A browser sets no limit on a worker's memory. Filling one array that is over the limit by itself
// is stopped here. Anything slower goes on until the sandbox's process has no more.

const BYTES_PER_ELEMENT = 8;

let [mostBytes, onTooMuch] = [Infinity, () => {}];
/** Of all the arrays that were filled in this run. Some may have been freed since. */
export let filledBytes = 0;

/** @param {number} bytes @param {() => void} listener */
export function limitArrays(bytes, listener) {
  [mostBytes, onTooMuch, filledBytes] = [bytes, listener, 0];
}

/** @type {(owner: any, name: string, bytesOf: (self: any, values: any[]) => number) => void} */
function guard(owner, name, bytesOf) {
  const original = owner[name];
  owner[name] = function (/** @type {any[]} */ ...values) {
    const bytes = bytesOf(this, values) || 0;
    filledBytes += Math.max(0, bytes);
    if (bytes <= mostBytes) return original.apply(this, values);
    onTooMuch();
    throw new RangeError("out of memory");
  };
}

guard(
  Array.prototype,
  "fill",
  (array, [, start = 0, end = Infinity]) => (Math.min(end, array.length) - start) * BYTES_PER_ELEMENT,
);
guard(Array, "from", (_, [items]) => items?.length * BYTES_PER_ELEMENT);
guard(Object.getPrototypeOf(Uint8Array.prototype), "fill", (array, [, start]) =>
  start === undefined ? array.byteLength : 0,
);

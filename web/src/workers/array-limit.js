// A browser sets no limit on a worker's memory. Filling one array that is over the limit by itself
// is stopped here. Anything slower goes on until the sandbox's process has no more.

const BYTES_PER_ELEMENT = 8;

let [mostBytes, onTooMuch] = [Infinity, () => {}];

/** @param {number} bytes @param {() => void} listener */
export function limitArrays(bytes, listener) {
  [mostBytes, onTooMuch] = [bytes, listener];
}

/** @type {(owner: any, name: string, bytesOf: (self: any, values: any[]) => number) => void} */
function guard(owner, name, bytesOf) {
  const original = owner[name];
  owner[name] = function (/** @type {any[]} */ ...values) {
    if (!(bytesOf(this, values) > mostBytes)) return original.apply(this, values);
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

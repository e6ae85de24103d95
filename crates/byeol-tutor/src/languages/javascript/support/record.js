// What a recorded program calls. instrument/probes/mod.rs has the functions, and record/events.rs the format.
// It stands below the program, and so holds nothing but functions.
/* global byeolSettings */

/** @returns {ReturnType<typeof byeolRecorder>} */
// eslint-disable-next-line no-unused-vars -- The probes above call it.
function byeol() {
  // @ts-expect-error The function keeps the one recorder, and the probed source declares the settings.
  return (byeol.recorder ??= byeolRecorder(byeolSettings()));
}

/** @param {number[]} settings */
function byeolRecorder([limit, stops, divisor, base, first, ...codes]) {
  const [MAX_DEPTH, MAX_TOLD, MAX_INKED] = [400, 10_000, 100_000];
  /** @type {number[]} */
  const callers = [];
  let [eventsLeft, steps, current] = [limit, 0, 0];
  // Or what a full pipe has not yet taken would be lost when the program is stopped.
  Reflect.get(process.stdout, "_handle")?.setBlocking?.(true);

  /** @param {() => string} event */
  function tell(event) {
    if (eventsLeft > 0) {
      eventsLeft = callers.length > MAX_DEPTH ? 0 : eventsLeft - 1;
      process.stdout.write(`\x1e${eventsLeft > 0 ? event() : "!"}\x1f`);
    }
    if (eventsLeft === 0 && stops) process.exit(0);
  }

  /** @param {() => unknown} variable */
  function whole(variable) {
    try {
      const value = variable();
      return Number.isSafeInteger(value) ? ` ${value}` : " _";
    } catch {
      return " _";
    }
  }

  /** @type {(text: string) => string} */
  const codesOf = (text) => [...text].map((cell) => cell.codePointAt(0)).join(",");
  /** @type {(value: unknown) => value is string} */
  const isText = (value) => typeof value === "string";

  /** @param {unknown} value */
  function encoded(value) {
    if (typeof value === "boolean") return value ? "t" : "f";
    if (typeof value === "number") return `${value}`;
    if (isText(value)) return value.length > MAX_TOLD ? "_" : `'${codesOf(value)}`;
    if (!Array.isArray(value) || !(value.length * value[0]?.length <= MAX_TOLD)) return "_";
    const rows = value.map((row) => (Array.isArray(row) && row.every(isText) ? row.join("") : row));
    return rows.every(isText) ? `[${rows.map(codesOf).join(";")}` : "_";
  }

  /** @type {(text: string, change: (code: number) => number) => string} */
  const recoded = (text, change) => text.replace(/[^]/g, (cell) => String.fromCharCode(change(cell.charCodeAt(0))));

  /** @type {(value: unknown, room?: number) => unknown} */
  function ink(value, room = MAX_INKED) {
    if (eventsLeft === 0 || current === 0 || codes.length === 0) return value;
    const digit = Math.floor((current - 1) / divisor) % base;
    if (isText(value))
      return recoded(value, (code) => (codes.includes(code) ? first + codes.indexOf(code) * base + digit : code));
    // In place, since others may hold the same array.
    if (Array.isArray(value) && value.length <= room && !Object.isFrozen(value))
      value.forEach((item, at) => (value[at] = ink(item, room / value.length / 2)));
    return value;
  }

  return {
    /** @type {(site: number, ...variables: (() => unknown)[]) => boolean} */
    step(site, ...variables) {
      current = ++steps;
      tell(() => `s${site}${variables.map(whole).join("")}`);
      return true;
    },
    /** @param {number} site */
    enter(site) {
      callers.push(current);
      tell(() => `e${site}`);
    },
    leave() {
      current = callers.pop() ?? 0;
      tell(() => "l");
    },
    /** @type {(site: number, value: unknown) => unknown} */
    note: (site, value) => (tell(() => `n${site} ${encoded(value)}`), value),
    /** @param {unknown} value */
    ink: (value) => ink(value),
    /** @param {unknown} value */
    spell: (value) => ink(typeof value === "number" ? `${value}` : value),
    /** @param {unknown} value */
    plain: (value) =>
      isText(value) ? recoded(value, (code) => codes[Math.floor((code - first) / base)] ?? code) : value,
  };
}

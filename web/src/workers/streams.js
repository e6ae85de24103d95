// A program's standard output and standard error. The output goes to the page as it comes, so
// that it is there even if the worker has to be stopped.
/** @import { Ended } from "../engine/types.js" */

/** Later writes are sent in batches, or a program that flushes each star would flood the page. */
const [WRITES_SENT_AT_ONCE, BATCH_BYTES, BATCH_MS] = [200, 1 << 16, 25];
/** Of standard error, this much of the start and of the end is kept. */
const ERROR_CHARACTERS = 32 << 10;

// A program may give these names to something else.
const now = performance.now.bind(performance);
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
const batch = new Uint8Array(BATCH_BYTES);

export class Streams {
  /** @param {MessagePort} port @param {number} limit Of the output, in bytes. */
  constructor(port, limit) {
    this.port = port;
    /** One byte more than the limit shows that it was passed. */
    this.room = limit + 1;
    this.batched = 0;
    this.writes = 0;
    this.sentAt = now();
    this.errorStart = "";
    this.errorEnd = "";
  }

  get isFull() {
    return this.room === 0;
  }

  /** @param {Uint8Array | string} data */
  write(data) {
    const bytes = (typeof data === "string" ? encoder.encode(data) : data).subarray(0, this.room);
    this.room -= bytes.length;
    if (this.batched + bytes.length > BATCH_BYTES) this.flush();
    if (bytes.length > BATCH_BYTES) {
      const copy = new Uint8Array(bytes);
      this.port.postMessage(copy, [copy.buffer]);
    } else {
      batch.set(bytes, this.batched);
      this.batched += bytes.length;
    }
    if (++this.writes <= WRITES_SENT_AT_ONCE || this.isFull || now() - this.sentAt > BATCH_MS) this.flush();
  }

  /** @param {Uint8Array | string} data */
  writeError(data) {
    const text = typeof data === "string" ? data : decoder.decode(data, { stream: true });
    if (this.errorStart.length < ERROR_CHARACTERS) this.errorStart += text;
    else this.errorEnd += text;
    if (this.errorEnd.length > 2 * ERROR_CHARACTERS) this.errorEnd = this.errorEnd.slice(-ERROR_CHARACTERS);
  }

  /** Takes what has been written to standard error so far. */
  takeErrors() {
    const text = this.errorStart + this.errorEnd + decoder.decode();
    this.errorStart = this.errorEnd = "";
    return text;
  }

  flush() {
    if (this.batched) this.port.postMessage(batch.slice(0, this.batched));
    [this.batched, this.sentAt] = [0, now()];
  }

  /** @returns {Ended} */
  close() {
    this.flush();
    /** @type {Ended} */
    const ended = { stderr: this.takeErrors(), writes: this.writes };
    if (this.isFull) ended.ending = { Stopped: "Output" };
    this.room = 0;
    return ended;
  }
}

// Calls byeol's Rust. crates/byeol-web/src/lib.rs is the other side.
/** @import { Origin, ProblemView, Words } from "./types.js" */
import { unpacked } from "../workers/files.js";

/** Why something cannot be done, and the way out. */
export class Refusal extends Error {
  /** @param {{cause: Words, help: Words}} wording */
  constructor(wording) {
    super(wording.cause.en);
    this.wording = wording;
  }
}

const LINE_FEED = 10;

export class Engine {
  /** @param {Uint8Array<ArrayBuffer>} packed A module, as it was downloaded. */
  static async start(packed) {
    return new Engine((await WebAssembly.instantiate(await unpacked(packed))).instance);
  }

  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    /** @type {Record<string, any>} */
    this.exports = instance.exports;
    /** @type {{origin: Origin, view: ProblemView} | undefined} */
    this.opened = undefined;
  }

  /**
   * @param {string} call @param {object} [details] @param {Uint8Array} [bytes]
   * @returns {{value: any, bytes: Uint8Array<ArrayBuffer>}}
   */
  exchange(call, details, bytes = new Uint8Array()) {
    const { memory, byeol_reserve, byeol_address, byeol_page, byeol_judge } = this.exports;
    /** @type {(length: number) => Uint8Array<ArrayBuffer>} */
    const message = (length) => new Uint8Array(memory.buffer, byeol_address() >>> 0, length);
    // Rust takes no half of a surrogate pair, which a cut in an editor can leave.
    const json = JSON.stringify({ call, ...details }, (_, value) =>
      typeof value === "string" ? value.toWellFormed() : value,
    );
    const line = new TextEncoder().encode(`${json}\n`);
    byeol_reserve(line.length + bytes.length);
    message(line.length).set(line);
    message(line.length + bytes.length).set(bytes, line.length);

    const reply = message((byeol_page ?? byeol_judge)());
    const lineEnd = reply.indexOf(LINE_FEED);
    const { value, error } = JSON.parse(new TextDecoder().decode(reply.subarray(0, lineEnd)));
    if (error) throw new Refusal(error);
    return { value, bytes: reply.slice(lineEnd + 1) };
  }

  /** @param {string} call @param {object} [details] @param {Uint8Array} [bytes] */
  call(call, details, bytes) {
    return this.exchange(call, details, bytes).value;
  }

  /** Makes this the problem that later calls are about. @param {Origin} origin */
  open(origin) {
    if (this.opened?.origin !== origin) this.opened = { origin, view: this.call("open", { problem: origin }) };
    return this.opened.view;
  }
}

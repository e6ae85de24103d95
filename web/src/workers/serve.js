// What every worker in the sandbox does: start, then build and run as it is told. station.js is the other side.
/** @import { BuildOrder, Ended, RunOrder } from "../engine/types.js" */
import { Streams } from "./streams.js";

/**
 * @typedef {object} Reply
 * @property {Ended} [ended]
 * @property {unknown} [program] What a build has made.
 * @property {unknown} [keepsake] What a start leaves to make the next one quicker.
 * @property {boolean} [isSpent] The worker is in no state to go on.
 *
 * @typedef {{files: Record<string, Uint8Array<ArrayBuffer>>, keepsake?: any}} Start
 *
 * @typedef {object} Service
 * @property {(start: Start) => Promise<Reply>} [start]
 * @property {(order: BuildOrder, streams: Streams) => Promise<Reply>} [build]
 * @property {(program: any, order: RunOrder, streams: Streams) => Promise<Reply>} [run]
 */

/** @param {Service} service */
export function serve(service) {
  /** @type {unknown} */
  let lastProgram;

  /**
   * @type {(message: {start?: Start, order: BuildOrder | RunOrder, program?: unknown}, port: MessagePort) =>
   *   Promise<Reply | undefined>}
   */
  async function answer({ start, order, program }, port) {
    if (start) return service.start?.(start);
    lastProgram = program ?? lastProgram;
    const streams = new Streams(port, order.kind === "run" ? order.outputBytes : Infinity);
    const reply = await (order.kind === "run"
      ? service.run?.(lastProgram, order, streams)
      : service.build?.(order, streams));
    return { ...reply, ended: { ...reply?.ended, ...streams.close() } };
  }

  /** @param {MessageEvent} event */
  function listen({ ports: [port] }) {
    port.onmessage = async ({ data }) => {
      const reply = await answer(data, port).catch((error) => ({ error: String(error) }));
      port.postMessage(reply ?? {});
    };
  }
  addEventListener("message", listen, { once: true });
}

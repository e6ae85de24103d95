// Node ends a program when nothing is left to wait for. This keeps count of what is.

const { setTimeout, clearTimeout } = globalThis;
const turns = new MessageChannel();
/** @type {(() => void)[]} */
const waiting = [];
turns.port1.onmessage = () => waiting.shift()?.();

/** Sooner than a timer, which a browser holds back for 4 ms. @param {() => void} task */
function queueTask(task) {
  waiting.push(task);
  turns.port2.postMessage(null);
}

/** @type {() => Promise<void>} */
export const nextTurn = () => new Promise(queueTask);

export class EventLoop {
  /** @param {() => void} onIdle */
  constructor(onIdle) {
    this.onIdle = onIdle;
    /** @type {Set<{timer?: any}>} */
    this.pending = new Set();
    this.isStopped = false;
  }

  /** @param {() => void} task */
  soon(task) {
    const handle = {};
    this.pending.add(handle);
    queueTask(() => this.perform(handle, task));
    return handle;
  }

  /** @param {() => void} task @param {number} delay @param {boolean} repeats */
  later(task, delay, repeats) {
    /** @type {{timer?: any}} */
    const handle = {};
    const wait = () => {
      this.pending.add(handle);
      handle.timer = setTimeout(() => this.perform(handle, () => (repeats && wait(), task())), delay);
    };
    wait();
    return handle;
  }

  /** @param {{timer?: any} | undefined} handle */
  cancel(handle) {
    if (handle && this.pending.delete(handle)) clearTimeout(handle.timer);
  }

  /** @param {object} handle @param {() => void} task */
  perform(handle, task) {
    if (this.isStopped || !this.pending.delete(handle)) return;
    // A timer comes after the news of a rejected promise, which a queued task may overtake.
    queueTask(() => this.pending.size || setTimeout(() => this.pending.size || this.isStopped || this.onIdle()));
    task();
  }

  stop() {
    this.isStopped = true;
    this.pending.forEach((handle) => this.cancel(handle));
  }
}

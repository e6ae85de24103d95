// The frame in which programs' workers live. It has no origin, so a program cannot read what
// the site has stored. Chromium also gives it a process of its own, and a program that uses up the
// memory takes down that process and not the tab.
import { DownloadFailed } from "./download.js";
import { watchTime } from "./waiting.js";

const [PING_EVERY_MS, LONGEST_SILENCE_MS, LONGEST_START_MS] = [500, 5000, 30_000];

/** @type {Promise<Sandbox> | undefined} */
let opening;

export function openSandbox() {
  opening ??= new Sandbox().opened();
  return opening;
}

export class Sandbox {
  constructor() {
    this.frame = Object.assign(document.createElement("iframe"), { src: ASSETS.sandbox.url, id: "sandbox" });
    // It is one pixel and not hidden, since Chromium gives a hidden frame's process a low priority.
    Object.assign(this.frame, { title: "byeol", ariaHidden: "true", tabIndex: -1 });
    this.frame.setAttribute("sandbox", "allow-scripts");
    this.channel = new MessageChannel();
    this.workers = 0;
    this.isLost = false;
    /** It has missed a few pings, and may prove to be lost. */
    this.isSilent = false;
    /** A program that is stopped goes on for a moment, and may yet use up the memory. */
    this.hadARunStopped = false;
  }

  /** @returns {Promise<Sandbox>} */
  opened() {
    return new Promise((resolve, reject) => {
      let [now, deadline] = [0, LONGEST_START_MS];
      const stopWatching = watchTime((passed) => {
        if ((now = passed) < deadline) return;
        stopWatching();
        this.giveUp();
        reject(new DownloadFailed("sandbox"));
      });
      this.channel.port1.onmessage = () => {
        stopWatching();
        resolve(this);
      };
      // An error page loads too, and never answers.
      const greet = () => {
        deadline = now + LONGEST_SILENCE_MS;
        this.frame.contentWindow?.postMessage("open", "*", [this.channel.port2]);
      };
      this.frame.addEventListener("load", greet, { once: true });
      document.body.append(this.frame);
    });
  }

  /** @param {string} script */
  startWorker(script) {
    const [id, { port1, port2 }] = [++this.workers, new MessageChannel()];
    this.channel.port1.postMessage({ start: id, script }, [port2]);
    const stop = () => {
      port1.close();
      this.channel.port1.postMessage({ stop: id });
    };
    return { port: port1, stop, sandbox: this };
  }

  /** Calls `onLost` if the frame's process has died. Gives a way to stop watching. @param {() => void} onLost */
  watch(onLost) {
    let [lastPing, heardAt, now] = [0, 0, 0];
    const hear = () => (heardAt = now);
    this.channel.port1.addEventListener("message", hear);
    const stopWatching = watchTime((passed) => {
      now = passed;
      this.isSilent = now - heardAt > 4 * PING_EVERY_MS;
      if (this.isLost || now - heardAt > LONGEST_SILENCE_MS) {
        this.giveUp();
        onLost();
      } else if (now - lastPing >= PING_EVERY_MS) {
        lastPing = now;
        this.channel.port1.postMessage({});
      }
    });
    return () => {
      stopWatching();
      this.channel.port1.removeEventListener("message", hear);
    };
  }

  giveUp() {
    if (this.isLost) return;
    this.isLost = true;
    this.frame.remove();
    opening = undefined;
  }
}

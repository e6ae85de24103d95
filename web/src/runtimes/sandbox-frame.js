// Inside the sandbox: starts and stops workers for the page, and answers every message to show that it lives.

/** @type {Map<number, {worker: Worker, url: string}>} */
const workers = new Map();

/** @param {MessageEvent} event */
function obey({ data: { start, script, stop }, ports }) {
  if (start) {
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = new Worker(url);
    worker.postMessage("open", [...ports]);
    workers.set(start, { worker, url });
  }
  const stopped = workers.get(stop);
  if (stopped) {
    stopped.worker.terminate();
    URL.revokeObjectURL(stopped.url);
    workers.delete(stop);
  }
}

addEventListener("message", ({ source, ports: [port] }) => {
  // Any site could frame this file without the sandbox, and would then run its code as this site.
  if (origin !== "null" || source !== parent || !port) return;
  port.onmessage = (event) => {
    obey(event);
    port.postMessage("alive");
  };
  port.postMessage("alive");
});

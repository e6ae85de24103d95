// Runs many variants of Main.js in one process of Node.
const fs = require("fs");
const { format } = require("util");
const { runVariants } = require("./variants.js");

/** @param {string} text */
function send(text) {
  const bytes = Buffer.from(text);
  for (let sent = 0; sent < bytes.length; ) sent += fs.writeSync(1, bytes, sent);
}

runVariants(fs.readFileSync("Main.js", "utf8"), fs.readFileSync(0, "utf8"), {
  format,
  send,
  nextTurn: () => new Promise((resume) => setImmediate(resume)),
  onUncaughtError: (fail) => process.on("unhandledRejection", fail).on("uncaughtException", fail),
}).then(() => process.exit(0));

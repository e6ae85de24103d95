// `npm run serve`, or `npm run serve -- PORT`.
import { fail } from "./paths.mjs";
import { serveSite } from "./server.mjs";

const port = process.argv[2] ?? "8000";
const { address } = await serveSite({ port: Number(port) }).catch((error) =>
  fail(`cannot listen on port ${port} (${error.code})`, "name another: `npm run serve -- 8001`"),
);
console.log(`The site is at ${address} until you press Ctrl-C.`);

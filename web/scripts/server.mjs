// Serves web/dist to this computer alone, with no special header, as GitHub Pages would.
/** @import { AddressInfo } from "node:net" */
import { once } from "node:events";
import { createReadStream, existsSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { DIST, fail } from "./paths.mjs";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

/**
 * `folder` is the path that the site lies under, and `refuses` picks requests that are to fail.
 * @param {{port?: number, folder?: string, refuses?: (path: string) => boolean}} options
 */
export async function serveSite({ port = 0, folder = "/", refuses }) {
  if (!existsSync(join(DIST, "index.html"))) fail("the site has not been built", "run `npm ci`, then `npm run build`");
  const server = createServer((request, response) => {
    // Parsing the address takes out every `..`.
    const { pathname } = new URL(`http://localhost${request.url}`);
    const file = join(DIST, pathname.slice(folder.length) || "index.html");
    const stats = pathname.startsWith(folder) && !refuses?.(pathname) && statSync(file, { throwIfNoEntry: false });
    if (!stats || !stats.isFile()) return void response.writeHead(404).end("Not found");
    response.writeHead(200, {
      "content-type": TYPES[extname(file)] ?? "application/octet-stream",
      "content-length": stats.size,
      "cache-control": file.endsWith("index.html") ? "no-cache" : "max-age=600",
    });
    createReadStream(file).pipe(response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { server, address: `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}${folder}` };
}

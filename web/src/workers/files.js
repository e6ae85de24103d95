// The large files of the site, which are packed with gzip so that no server has to do it.

/**
 * A server may have marked the file as encoded, and the browser has then unpacked it.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export async function unpacked(bytes) {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  return new Uint8Array(await through(new DecompressionStream("gzip"), bytes).arrayBuffer());
}

/** @type {(stream: CompressionStream | DecompressionStream, bytes: Uint8Array<ArrayBuffer>) => Response} */
export function through(stream, bytes) {
  return new Response(new Response(bytes).body?.pipeThrough(stream));
}

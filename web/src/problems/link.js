// A teacher's problem as text for an address: `1.`, then JSON, packed with deflate, in base64url.
// Every later release must open a link of version 1.
/** @import { Origin } from "../engine/types.js" */
import { refusal } from "../app/words.js";
import { through } from "../workers/files.js";

export const MAX_LINK_CHARACTERS = 32_000;
const MAX_UNPACKED_BYTES = 8 << 20;

/** None if the problem is too large for a link. @type {(origin: Origin) => Promise<string | undefined>} */
export async function packed(origin) {
  const json = new TextEncoder().encode(JSON.stringify(origin));
  if (json.length > MAX_UNPACKED_BYTES) return undefined;
  const bytes = new Uint8Array(await through(new CompressionStream("deflate"), json).arrayBuffer());
  if (bytes.length > MAX_LINK_CHARACTERS) return undefined;
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const text = `1.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  return text.length <= MAX_LINK_CHARACTERS ? text : undefined;
}

/** @type {(text: string) => Promise<Origin>} */
export async function originOf(text) {
  const [version, base64] = text.split(".");
  if (Number(version) > 1) {
    throw refusal(
      ["this link was made by a newer byeol", "더 새로운 버전의 byeol에서 만든 링크입니다"],
      [
        "reload the page, or open the link on the site that made it",
        "새로 고침하거나, 링크를 만든 사이트에서 열어 보세요",
      ],
    );
  }
  const origin =
    version === "1" && text.length <= MAX_LINK_CHARACTERS ? await unpack(base64).catch(() => undefined) : undefined;
  if (isOwnProblem(origin)) return origin;
  throw refusal(
    ["the problem in this link is damaged or too large", "링크에 담긴 문제가 손상됐거나 너무 큽니다"],
    [
      "a messenger may have cut the link short: ask for the whole of it",
      "메신저에서 링크 뒷부분이 잘렸을 수 있습니다. 전체 링크를 다시 받아 보세요",
    ],
  );
}

/** @param {string} base64 */
async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (character) =>
    character.charCodeAt(0),
  );
  const json = await through(new DecompressionStream("deflate"), bytes).arrayBuffer();
  return json.byteLength <= MAX_UNPACKED_BYTES ? JSON.parse(new TextDecoder().decode(json)) : undefined;
}

/** @type {(origin: any) => boolean} */
function isOwnProblem(origin) {
  const isText = (/** @type {unknown} */ value) => typeof value === "string";
  const isFile = (/** @type {unknown} */ file) => Array.isArray(file) && file.length === 2 && file.every(isText);
  if (!isText(origin?.name)) return false;
  return origin.kind === "rule"
    ? isText(origin.text)
    : origin.kind === "cases" && Array.isArray(origin.files) && origin.files.every(isFile);
}

/**
 * Names a problem by its content, for the code that is saved with it. It is FNV-1a, and must never change.
 * @param {Origin} origin
 */
export function keyOf(origin) {
  const bytes = new TextEncoder().encode(
    JSON.stringify(origin.kind === "cases" ? origin.files : origin.kind === "rule" && origin.text),
  );
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
  return `own-${hash.toString(16)}-${bytes.length}`;
}

// A teacher's problem as text for an address: `2.`, then JSON, packed with deflate, in base64url.
// Every later release must open the links of every earlier version.
/** @import { Origin } from "../engine/types.js" */
import { refusal } from "../app/words.js";
import { through } from "../workers/files.js";

const VERSION = 2;
export const MAX_LINK_CHARACTERS = 32_000;
export const [MAX_TITLE_CHARACTERS, MAX_TASK_CHARACTERS] = [80, 2000];
const MAX_UNPACKED_BYTES = 8 << 20;
/** Of text that is stuck to a link and is made of its own characters, such as an English word. */
const MOST_STUCK_BYTES = 48;

/** None if the problem is too large for a link. @type {(origin: Origin) => Promise<string | undefined>} */
export async function packed(origin) {
  const json = new TextEncoder().encode(JSON.stringify(origin));
  if (json.length > MAX_UNPACKED_BYTES) return undefined;
  const bytes = new Uint8Array(await through(new CompressionStream("deflate"), json).arrayBuffer());
  if (bytes.length > MAX_LINK_CHARACTERS) return undefined;
  const text = linkTextOf(VERSION, bytes);
  return text.length <= MAX_LINK_CHARACTERS ? text : undefined;
}

/** @param {number} version @param {Uint8Array} bytes */
function linkTextOf(version, bytes) {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${version}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Also gives the text without whatever was stuck to it. @type {(text: string) => Promise<{origin: Origin, shared: string}>} */
export async function unpackedLink(text) {
  // An email may have broken it into lines.
  const [, version, base64] = /^(\d*)\.?([\w-]*)/.exec(text.replace(/\s/g, "")) ?? [];
  if (Number(version) > VERSION) {
    throw refusal(
      ["this link was made by a newer byeol", "더 새로운 버전의 byeol에서 만든 링크입니다"],
      [
        "reload the page, or open the link on the site that made it",
        "새로 고침하거나, 링크를 만든 사이트에서 열어 보세요",
      ],
    );
  }
  const found = await unpack(base64.slice(0, MAX_LINK_CHARACTERS)).catch(() => undefined);
  // Version 1 had no switch, and was judged as Baekjoon judges.
  const origin = version === "1" ? { ...found?.origin, classroom: false } : found?.origin;
  if (found && Number(version) > 0 && isOwnProblem(origin))
    return { origin, shared: linkTextOf(Number(version), found.bytes) };
  throw refusal(
    ["the problem in this link is damaged or too large", "링크에 담긴 문제가 손상됐거나 너무 큽니다"],
    [
      "a messenger may have cut the link short: ask for the whole of it",
      "메신저에서 링크 뒷부분이 잘렸을 수 있습니다. 전체 링크를 다시 받아 보세요",
    ],
  );
}

/** A stream is refused both when it is cut and when bytes follow it, so its end is sought. @param {string} base64 */
async function unpack(base64) {
  const whole = base64.length % 4 === 1 ? base64.slice(0, -1) : base64;
  const all = Uint8Array.from(atob(whole.replaceAll("-", "+").replaceAll("_", "/")), (character) =>
    character.charCodeAt(0),
  );
  for (let end = all.length; end > 0 && end >= all.length - MOST_STUCK_BYTES; end--) {
    const bytes = all.subarray(0, end);
    const json = await through(new DecompressionStream("deflate"), bytes)
      .arrayBuffer()
      .catch(() => undefined);
    if (json && json.byteLength > MAX_UNPACKED_BYTES) break;
    if (json) return { origin: JSON.parse(new TextDecoder().decode(json)), bytes };
  }
  return undefined;
}

/** @type {(origin: any) => boolean} */
function isOwnProblem(origin) {
  const isText = (/** @type {unknown} */ value) => typeof value === "string";
  const isFile = (/** @type {unknown} */ file) => Array.isArray(file) && file.length === 2 && file.every(isText);
  if (!isText(origin?.name) || typeof origin.classroom !== "boolean") return false;
  const { title = "", task = "" } = origin;
  if (!isText(title) || title.length > MAX_TITLE_CHARACTERS || !isText(task) || task.length > MAX_TASK_CHARACTERS)
    return false;
  return origin.kind === "rule" || origin.kind === "picture"
    ? isText(origin.text)
    : origin.kind === "cases" && Array.isArray(origin.files) && origin.files.every(isFile);
}

/**
 * Names a problem by its content, for the code that is saved with it. It is FNV-1a, and must never change.
 * @param {Origin} origin
 */
export function keyOf(origin) {
  const bytes = new TextEncoder().encode(
    JSON.stringify(origin.kind === "cases" ? origin.files : origin.kind !== "series" && origin.text),
  );
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
  return `own-${hash.toString(16)}-${bytes.length}`;
}

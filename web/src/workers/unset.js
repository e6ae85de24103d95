// Makes a program fill the memory that it never sets itself, with bytes that each run can choose.
// clang's own filling has one fixed byte and names nothing, so its marks in the IR are rewritten.
// fills.c has the functions that are called, and crates/byeol-web/src/unset.rs chooses the bytes.
/** @import { Place } from "../engine/types.js" */

/** For IR that is not optimised yet, with every local variable's start marked and placed. */
export const MARKING_FLAGS = [
  ...["-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes"],
  ...["-ftrivial-auto-var-init=zero", "-gline-tables-only"],
];

export const DROPPED_PLACES_WARNING = /^.*ignoring debug info with an invalid version.*\n/gm;

/** A variable up to this size is filled in place, where the optimiser drops a fill that nothing reads. */
const SMALL_BYTES = 64;
/** @type {Record<string, number>} */
const BYTES_OF = { i8: 1, i16: 2, i32: 4, float: 4, ptr: 4, i64: 8, double: 8, i128: 16, fp128: 16 };
/** @type {Record<string, {name: string, filler: string}>} */
const ALLOCATORS = {
  malloc: { name: "malloc", filler: "byeolMalloc" },
  realloc: { name: "realloc", filler: "byeolRealloc" },
  _Znwm: { name: "new", filler: "byeolNew" },
  _Znam: { name: "new", filler: "byeolNewArray" },
};

const MARKED_STORE = /^ {2}store (\w+) \S+, ptr (%\S+), align \d+, !dbg (!\d+), !annotation !\d+$/gm;
const MARKED_MEMSET =
  /^ {2}call void @llvm\.memset\S+\(ptr align \d+ (%\S+), i8 0, i32 (\S+), i1 false\), !dbg (!\d+), !annotation !\d+$/gm;
/** A call that may throw goes on in a second line. */
const ALLOCATION = /( ptr )@(malloc|realloc|_Znwm|_Znam)\((.*)\)((?: #\d+)?(?:\n +to label [^,]*)?, !dbg (!\d+))/g;

const MEMSET = "@llvm.memset.p0.i32";
const DECLARATIONS = `
declare i8 @byeolFillOf(i32) memory(none) nounwind willreturn speculatable
declare void @byeolFillBlock(ptr, i32, i32) nounwind
declare ptr @byeolMalloc(i32, i32) nounwind
declare ptr @byeolRealloc(ptr, i32, i32) nounwind
declare ptr @byeolNew(i32, i32)
declare ptr @byeolNewArray(i32, i32)
`;

/**
 * Finds what a `!dbg` points at, if that is in the learner's own file.
 * @type {(ir: string, file: string, source: string) => (id: string) => {line: number, word: string} | undefined}
 */
function locator(ir, file, source) {
  const metadata = new Map(Array.from(ir.matchAll(/^(!\d+) = (.*)$/gm), ([, id, text]) => [id, text]));
  /** @type {(id: string, name: string) => string} */
  const field = (id, name) => new RegExp(`\\b${name}: ([^,)]+)`).exec(metadata.get(id) ?? "")?.[1] ?? "";
  const lines = source.split("\n");
  return (id) => {
    if (field(field(field(id, "scope"), "file"), "filename") !== `"${file}"`) return undefined;
    const [line, column] = [Number(field(id, "line")), Number(field(id, "column"))];
    // A column counts bytes.
    const rest = new TextDecoder().decode(new TextEncoder().encode(lines[line - 1]).subarray(column - 1));
    const word = /^[\p{ID_Continue}$]+/u.exec(rest)?.[0];
    return word ? { line, word } : undefined;
  };
}

/** @type {(marked: string, file: string, source: string) => {ir: string, places: Place[]}} */
export function withFills(marked, file, source) {
  const locate = locator(marked, file, source);
  /** @type {Place[]} */
  const places = [];

  /** @type {(zeroing: string, address: string, bytes: string | number | undefined, id: string) => string} */
  function fillVariable(zeroing, address, bytes, id) {
    const found = bytes && locate(id);
    if (!found) return zeroing;
    const place = places.push({ name: found.word, line: found.line, isHeap: false }) - 1;
    return Number(bytes) <= SMALL_BYTES
      ? `  %byeol.fill.${place} = call i8 @byeolFillOf(i32 ${place}), !dbg ${id}
  call void ${MEMSET}(ptr ${address}, i8 %byeol.fill.${place}, i32 ${bytes}, i1 false), !dbg ${id}`
      : `  call void @byeolFillBlock(ptr ${address}, i32 ${bytes}, i32 ${place}), !dbg ${id}`;
  }

  /** @type {(call: string, ...parts: string[]) => string} */
  function fillAllocation(call, start, allocator, values, end, id) {
    const [found, { name, filler }] = [locate(id), ALLOCATORS[allocator]];
    if (!found) return call;
    const place = places.push({ name, line: found.line, isHeap: true }) - 1;
    return `${start}@${filler}(${values}, i32 ${place})${end}`;
  }

  const ir = marked
    .replace(MARKED_STORE, (store, type, address, id) => fillVariable(store, address, BYTES_OF[type], id))
    .replace(MARKED_MEMSET, fillVariable)
    .replace(ALLOCATION, fillAllocation)
    // The places are known now. LLVM drops a version that it does not know, and then optimises much sooner.
    .replace(/("Debug Info Version", i32) \d+/, "$1 0");
  const memset = marked.includes(`declare void ${MEMSET}(`) ? "" : `declare void ${MEMSET}(ptr, i8, i32, i1)\n`;
  return { ir: ir + DECLARATIONS + memset, places };
}

// What crates/byeol-web and byeol-tutor's view/site serialise.

/**
 * @typedef {{en: string, ko: string}} Words
 * @typedef {({kind: "series", name: string} | {kind: "rule" | "picture", name: string, text: string}
 *   | {kind: "cases", name: string, files: [path: string, text: string][]}) & Terms} Origin Of a problem.
 * @typedef {{classroom?: boolean, title?: string, task?: string}} Terms What a teacher adds to its files.
 * @typedef {{id: string, title: Words, thumbnail: string}} CatalogueEntry
 * @typedef {{id: string | null, title: Words, cases: {n: number | null, label: Words}[], sample: number,
 *   hasLessons: boolean, note: Words | null}} ProblemView
 * @typedef {{text: string, firstColumn: number, isWhole: boolean}} TextStart As much of a text as a page can show.
 */

/**
 * @typedef {{code: string, words: Words}} Verdict
 * @typedef {{yours: string | null, expected: string | null, marks: number[]}} PictureRow
 * @typedef {{firstRow: number, firstColumn: number, isWhole: boolean, rows: PictureRow[], legend: Words}} Pictures
 * @typedef {{code: string, headline: Words, help: Words | null, input: Words | null, n: number | null,
 *   place: {row: number, column: number} | null, pictures: Pictures | null, quoted: string[]}} Finding
 * @typedef {{instead: [likelierCode: string, heading: Words] | null, reason: Words}} Doubt
 * @typedef {{verdict: Verdict, passed: number, finding: Finding | null, doubts?: Doubt[],
 *   caseToWatch?: number | null, rightFor?: number | null}} Report
 * @typedef {{line: number, column: number, length: number, line_text: string, code: string, message: Words}} Hint
 * @typedef {{sign: string, number: number | null, text: string}} DiffLine
 * @typedef {{words: Words, fixedSource: string, diff: DiffLine[][]}} Proof
 * @typedef {{list: Hint[], observed: Words, proof: Proof | null}} Hints
 * @typedef {{verdict: Verdict, output: TextStart, errors: string[]}} SingleRun
 * @typedef {import("../../../crates/byeol-tutor/src/view/player/script/data.js").PlayerData} Watched
 */

/**
 * @typedef {{kind: "check", extension: string, code: string} | {kind: "hints"}
 *   | {kind: "run" | "watch", extension: string, code: string, case: number}
 *   | {kind: "saved", output: string, case: number}} Work
 * @typedef {{kind: "build", program: number, main: string, files: Record<string, string>, flags: string[],
 *   purpose: "judge" | "trial" | "warnings" | "record" | "pace", stackBytes: number}} BuildOrder
 * @typedef {{kind: "run", program: number, input: string, inputFile: string | null, limitMilliseconds: number,
 *   memoryBytes: number, outputBytes: number, fill: {count: number, byte: number, rest: number},
 *   given?: string | null}} RunOrder With `given`, the program is stopped once it wants more of its input than that.
 * @typedef {{name: string, line: number, isHeap: boolean}} Place Memory that a program does not set itself.
 * @typedef {{order: BuildOrder | RunOrder, case: number | null} | {cannotJudge: Words} | {done: any}} Step
 *
 * @typedef {{Exited: number} | {Stopped: "Cpu" | "Memory" | "Output" | "Input"}
 *   | {Crashed: "BadAddress" | "Arithmetic" | "StackOverflow" | "TooManyCalls" | {Other: number}}} Ending
 *
 * @typedef {object} Ended
 * @property {Ending} [ending]
 * @property {string} [stderr]
 * @property {number} [milliseconds] By this computer's clock.
 * @property {number} [computingMilliseconds] Without the passing on of its output, where that is known.
 * @property {number} [judgeMilliseconds] What it would take on the judge.
 * @property {number} [writes] How often it handed output to the system.
 * @property {number} [formattedWrites] Its calls of printf and `<<`.
 * @property {number} [badIndexLine] Where it first used an index outside its array.
 * @property {Place[]} [places] Of a build.
 * @property {number} [mostMemoryBytes] The most that it may need on the judge, where that is known.
 * @property {number} [memoryBytes] The least that it has used, where that is known.
 * @property {boolean} [fellSilent] Nothing was printed in the second half of the run.
 * @property {number} [deeperThan] It filled the browser's stack, which is sure to hold only so many calls.
 * @property {string} [lacks] What it used that works on the judge, and not in a browser.
 */

export {};

// The types that the player's files share. `PlayerData` is what the Rust serialises.

/**
 * @typedef {[string, number][]} Variables Names and values.
 * @typedef {{x: number, y: number, length: number, direction: [number, number]}} Line Of stars.
 * @typedef {{size: number, left: number, width: number, height: number, lines: Line[], sentence: string,
 *   parts: string[], variables: Variables, children: [string, Variables][]}} Level
 * @typedef {{kind: "calls", origin: number, levels: Level[], depths: number[], right: number[],
 *   down: number[]}} CallTrace
 * @typedef {{kind: "rows", unit: string[], padding: number[] | null,
 *   stages: {size: number, width: number, bands: number[][]}[]}} RowTrace
 * @typedef {{kind: "runs", rows: number[][], loops: [string, number[]][]}} RunTrace
 * @typedef {(CallTrace | RowTrace | RunTrace) & {star: string}} Lesson
 */

/**
 * A learner's run. Its rows and columns count from 1.
 * @typedef {"runs" | "calls" | "returns" | "loops" | "begins" | "round" | "skips"} Happening
 * @typedef {[site: number, call: number | null, values: (number | string | null)[], level: number,
 *   happening: Happening, subject: number, outcome: boolean | null]} Stop
 *   Its subject is a call's index, or a number of rounds.
 * @typedef {{shown: string, parameters: string[], line: number, parent: number | null, madeAt: number | null,
 *   returned: string | null, picture: number | null}} Call
 * @typedef {[x: number, y: number, text: string, stop: number, line: number | null,
 *   way: "prints" | "gathers" | "stores", isStroke: boolean]} Write One that is no stroke is a background.
 * @typedef {{kind: "record", sites: {line: number, names: string[]}[], stops: Stop[], calls: Call[],
 *   pictures: {height: number, rows: string[]}[], writes: Write[], rowEnds: [stop: number, y: number][],
 *   answer: string[], wrong: Cell[], missing: Cell[], neverRan: number[], endsEarly: boolean,
 *   mistake: {stop: number, cell: Cell | null} | null}} RecordTrace
 */

/**
 * @typedef {Record<string, string>} Words By language.
 * @typedef {{text: string, part: string, count?: number}} CodeLine
 * @typedef {{method: string, code: Record<string, CodeLine[]>, trace: Lesson | RecordTrace}} Tab
 * @typedef {{line: number, column: number, length: number, message: Words}} Hint
 * @typedef {{whole: Region, ticks: number[], first: string, tabs: Tab[], hints: Hint[], notes: Words[],
 *   words: Record<string, Record<string, string>>}} PlayerData
 */

/**
 * @typedef {number[][]} Scene For each row, its runs of stars as triples: column, length, step.
 * @typedef {{x: number, y: number, width: number, height: number, peaked?: boolean}} Region
 * @typedef {[x: number, y: number]} Cell
 * @typedef {{cell?: Cell, line?: number}} Choice What the viewer has asked about.
 * @typedef {Record<string, number | string>} Values What stands for each `$name` in a text.
 * @typedef {(key: string, values?: Values) => string} Say Gives one of the words, in the current language.
 *
 * @typedef {object} Place Where the cells in view lie on a canvas, and a cell's size, in device pixels.
 * @property {Region} view
 * @property {number} left
 * @property {number} top
 * @property {number} cellWidth
 * @property {number} cellHeight
 *
 * @typedef {object} Picture
 * @property {(pen: CanvasRenderingContext2D, place: Place, colour: (name: string) => string) => void} paint
 * @property {(cell: Cell, pixel?: [number, number]) => number | undefined} [stepAt] The step that draws a star
 *   in that cell, or in that pixel where it stands for many cells.
 *
 * @typedef {object} Moment What one step shows.
 * @property {Picture} picture
 * @property {(say: Say) => string} sentence
 * @property {(say: Say) => Frame[]} frames The call stack, or one set of variables.
 * @property {string[]} parts Those of the code that run.
 * @property {string} [callerPart]
 * @property {string} [chosenPart]
 * @property {Values} [inCode] What stands for each `$name` in the code.
 * @property {{title: (say: Say) => string, view: Region, picture: Picture}} [aside] A second picture.
 * @property {Region} [region]
 * @property {Region} [outer] The caller's region, or the row that is copied.
 * @property {Cell} [point] The cell that a call's x and y name.
 * @property {Cell} [chosenCell]
 * @property {Cell} [centre] Where a close-up should look, if not at the point.
 * @property {{y: number, lengths: number[], repeats: number[]}} [counted] A row's runs, blanks first,
 *   and how often each inner loop runs.
 *
 * @typedef {{call?: string, variables: [string, number | string][]}} Frame
 *
 * @typedef {object} Replay A trace as steps that can be shown in any order. It knows no pattern's rule.
 * @property {number} last The step at which the figure is complete.
 * @property {number} origin The column at which x is 0.
 * @property {number} depth The most frames that a moment has.
 * @property {[string, string][]} legend The class of each sample, and a word's key.
 * @property {(step: number, choice?: Choice) => Moment} moment
 * @property {(step: number) => number} over The first step after all that this one sets off.
 * @property {(cell: Cell, from?: number) => number | undefined} stepOf The step that decides a cell. `from` is
 *   the present step, if that cell is the chosen one already.
 * @property {boolean} hasCalls
 * @property {boolean} [hasAsides]
 * @property {Recorded} [recorded] Only a learner's run has this, and only there can a cell or a line be chosen.
 *
 * @typedef {{neverRan: number[], mistake: RecordTrace["mistake"]}} Recorded
 *
 * @typedef {Omit<Moment, "picture" | "frames"> & {scene: Scene, frames: Frame[]}} LessonMoment
 * @typedef {object} LessonReplay
 * @property {number} last
 * @property {number} origin
 * @property {number} depth
 * @property {[string, string][]} legend What it adds to the legend.
 * @property {(step: number) => LessonMoment} moment
 * @property {(step: number) => number} over
 * @property {(x: number, y: number) => number | undefined} [holder] The step that owns a blank cell.
 */

export {};

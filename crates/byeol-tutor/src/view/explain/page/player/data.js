// The types that the player's files share. `PlayerData` is what data.rs and steps.rs serialise.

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
 * @typedef {{text: string, part: string, count?: number}} CodeLine
 * @typedef {{method: string, code: Record<string, CodeLine[]>, trace: CallTrace | RowTrace | RunTrace}} Tab
 * @typedef {{height: number, width: number, star: string, ticks: number[], first: string, tabs: Tab[],
 *   words: Record<string, Record<string, string>>}} PlayerData
 */

/**
 * @typedef {number[][]} Scene For each row, its runs of stars as triples: column, length, step.
 * @typedef {{x: number, y: number, width: number, height: number, peaked?: boolean}} Region
 * @typedef {Record<string, number | string>} Values What stands for each `$name` in a text.
 * @typedef {(key: string, values?: Values) => string} Say Gives one of the words, in the current language.
 *
 * @typedef {object} Moment What one step shows.
 * @property {Scene} scene
 * @property {(say: Say) => string} sentence
 * @property {{call?: string, variables: Variables}[]} frames The call stack, or one set of variables.
 * @property {string[]} parts Those of the code that run.
 * @property {string} [callerPart]
 * @property {Region} [region]
 * @property {Region} [outer] The caller's region, or the row that is copied.
 * @property {[number, number]} [point] The cell that a call's x and y name.
 * @property {{y: number, lengths: number[], repeats: number[]}} [counted] A row's runs, blanks first,
 *   and how often each inner loop runs.
 *
 * @typedef {object} Replay A trace as steps that can be shown in any order. It knows no pattern's rule.
 * @property {number} last The step at which the figure is complete.
 * @property {number} origin The column at which x is 0.
 * @property {number} depth The most frames that a moment has.
 * @property {[string, string][]} legend What it adds to the legend: the class of a sample, and a word's key.
 * @property {(step: number) => Moment} moment
 * @property {(step: number) => number} over The first step after all that this one sets off.
 * @property {(x: number, y: number) => number | undefined} [holder] The step that owns a blank cell.
 */

export {};

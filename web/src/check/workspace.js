// The state of the Check screen, and what can be done to it.
/** @import { Refusal } from "../engine/engine.js" */
/** @import { Kept, Reason } from "./earlier.js" */
import { redraw } from "../app/redraw.js";
import { choose } from "../app/settings.js";
import { asRefusal, refusal } from "../app/words.js";
import { prepareJudge } from "../engine/judge.js";
import { engine } from "../engine/page-engine.js";
import { readText } from "../files.js";
import { problem } from "../problems/current.js";
import { CLANG } from "../runtimes/runtime.js";
import { Attempt } from "./attempt.js";
import {
  adoptStoredCode,
  keepReplaced,
  openCode,
  saveCode,
  savedLanguage,
  savedOutputCase,
  saveOutputCase,
  takeForeignCode,
} from "./drafts.js";
import { Editor } from "./editor.js";
import { isLanguage, LANGUAGES, OUTPUT } from "./languages.js";

const [MAX_CODE_MEBIBYTES, MAX_OUTPUT_MEBIBYTES] = [1, 32];
/** These replace code that the learner has not selected, or cannot even see. @type {Reason[]} */
const TOLD = ["program", "file", "tab"];

export const workspace = {
  problemKey: "",
  language: "py",
  /** The index of the case whose answer is shown. */
  chosenCase: 0,
  /** @type {Attempt | undefined} */
  attempt: undefined,
  /** @type {Refusal | undefined} */
  error: undefined,
  /** Code that has gone without the learner's seeing it go. @type {Kept | undefined} */
  replaced: undefined,
};

/** The editor shows what another tab is typing. That tab keeps what it replaces. */
let isFollowing = false;

export const editor = new Editor(keep, takePaste);

/** @param {string} text @param {{text: string, reason: Reason}} [before] */
function keep(text, before) {
  const { problemKey, language } = workspace;
  const isForeign = before?.reason === "tab";
  const kept = before && !(isForeign && isFollowing) && keepReplaced(problemKey, language, before.text, before.reason);
  isFollowing = isForeign;
  if (kept && TOLD.includes(kept.reason)) workspace.replaced = kept;
  if (isForeign) adoptStoredCode(problemKey, language);
  else workspace.replaced = saveCode(problemKey, language, text) ?? workspace.replaced;
  if (workspace.attempt && before?.reason !== "hint") workspace.attempt.isChangeApplied = false;
  if (language === OUTPUT && !isForeign) saveOutputCase(problemKey, workspace.chosenCase);
  if (workspace.attempt?.isWaitingForRuntime) {
    if (unfit(text, language)) dropAttempt();
    else workspace.attempt.code = text;
  }
  workspace.error = undefined;
  redraw();
}

function dropAttempt() {
  workspace.attempt?.stop();
  workspace.attempt = undefined;
}

/** Whether what an attempt shows is about something that the screen no longer holds. @param {Attempt} attempt */
export const isOld = ({ code, language, chosenCase }) =>
  code !== editor.text || (language === OUTPUT && chosenCase !== workspace.chosenCase);

/** @param {number} index */
export function chooseCase(index) {
  if (!problem.view.cases[index]) return;
  workspace.chosenCase = index;
  if (workspace.language === OUTPUT) saveOutputCase(problem.key, index);
  redraw();
}

addEventListener("storage", () => {
  const text = takeForeignCode(workspace.problemKey, workspace.language);
  if (text !== undefined) editor.replace(text, "tab");
  redraw();
});

/** @param {{language: string, text: string}} code */
export function bringBack({ language, text }) {
  chooseLanguage(language);
  workspace.replaced = undefined;
  editor.replace(text, "restore");
  redraw();
}

/** A whole program that is evidently in another language is not judged as this one. @param {string} text */
function takePaste(text) {
  const extension = engine.call("languageOf", { text });
  if (!extension || extension === workspace.language || (extension === "c" && workspace.language === "cpp"))
    return false;
  takeProgram(text, extension, "program");
  return true;
}

/** @type {(text: string, extension: string | null, reason: Reason) => void} */
function takeProgram(text, extension, reason) {
  if (extension) chooseLanguage(isLanguage(extension) ? extension : OUTPUT);
  if (extension && !isLanguage(extension)) workspace.error = cannotRun();
  else editor.replace(text, reason);
  redraw();
}

export function followProblem() {
  // A verdict from before the switch was changed no longer holds.
  if (workspace.attempt?.problem.origin.classroom !== problem.origin.classroom) dropAttempt();
  if (workspace.problemKey === problem.key) return;
  Object.assign(workspace, { problemKey: problem.key, chosenCase: problem.view.sample });
  showLanguage(savedLanguage(problem.key));
}

/** @param {string} language */
function showLanguage(language) {
  workspace.attempt?.stop();
  Object.assign(workspace, { language, attempt: undefined, error: undefined, replaced: undefined });
  isFollowing = false;
  editor.show(`${problem.key} ${language}`, language, openCode(problem.key, language));
  const outputCase = language === OUTPUT && editor.text ? savedOutputCase(problem.key) : undefined;
  if (outputCase !== undefined && problem.view.cases[outputCase]) workspace.chosenCase = outputCase;
  // A failure here is told when the runtime is needed, and it is fetched again then.
  const { runtime } = LANGUAGES[language];
  Promise.all([prepareJudge(), runtime !== CLANG && runtime?.ready()]).catch(() => {});
  redraw();
}

/** @param {string} language */
export function chooseLanguage(language) {
  if (language === workspace.language) return;
  showLanguage(language);
  choose({ codeLanguage: language });
  workspace.replaced = saveCode(problem.key, language, editor.text);
}

/** @param {"check" | "run"} kind */
export function attempt(kind) {
  const { language, chosenCase } = workspace;
  const code = editor.text;
  workspace.attempt?.stop();
  workspace.error = unfit(code, language);
  workspace.attempt = workspace.error ? undefined : new Attempt(kind, problem, language, code, chosenCase);
  redraw();
}

/** @param {File} file */
export async function openCodeFile(file) {
  try {
    const refused = tooLarge(file.size, workspace.language);
    if (refused) throw refused;
    const { text, extension } = await readText(file);
    if (text.includes("\0") && workspace.language !== OUTPUT) throw notText(file.name);
    takeProgram(text, extension ?? engine.call("languageOf", { text }), "file");
  } catch (error) {
    workspace.error = asRefusal(error);
  }
  redraw();
}

/** @type {(text: string, language: string) => Refusal | undefined} */
const unfit = (text, language) => (text.trim() ? tooLarge(text.length, language) : nothingWritten());

/** @type {(size: number, language: string) => Refusal | undefined} */
function tooLarge(size, language) {
  const most = language === OUTPUT ? MAX_OUTPUT_MEBIBYTES : MAX_CODE_MEBIBYTES;
  if (size <= most << 20) return undefined;
  return refusal(
    [`that is over the limit of ${most} MiB`, `한도인 ${most} MiB를 넘습니다`],
    [
      "check that it is the right file; the `byeol check` command takes larger ones",
      "맞는 파일인지 확인하세요. 더 큰 파일은 `byeol check` 명령으로 채점할 수 있습니다",
    ],
  );
}

function nothingWritten() {
  return refusal(
    ["the editor is empty", "편집기가 비어 있습니다"],
    ["write or paste something first", "먼저 내용을 쓰거나 붙여 넣으세요"],
  );
}

/** @param {string} name */
function notText(name) {
  return refusal(
    [`\`${name}\` is not a text file`, `\`${name}\` 파일은 텍스트 파일이 아닙니다`],
    [
      "open the source itself: a `.py`, `.c`, `.cpp` or `.js` file",
      "`.py`, `.c`, `.cpp`, `.js` 같은 소스 파일을 여세요",
    ],
  );
}

function cannotRun() {
  return refusal(
    ["that program’s language cannot run in a browser", "브라우저에서 실행할 수 없는 언어의 코드입니다"],
    ["run it yourself, and paste its output here", "직접 실행해서 나온 출력을 여기에 붙여 넣으세요"],
  );
}

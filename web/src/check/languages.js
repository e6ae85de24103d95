// What the editor can hold. Each id is the extension of a file, and is stored with the code.
/** @import { Extension } from "@codemirror/state" */
/** @import { Runtime } from "../runtimes/runtime.js" */
import { cpp } from "@codemirror/lang-cpp";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { t } from "../app/words.js";
import { CLANG, JAVASCRIPT, PYTHON } from "../runtimes/runtime.js";

/** For the languages that cannot run here, the editor holds a program's output. */
export const OUTPUT = "output";

/** @type {Record<string, {name: () => string, syntax: Extension, runtime?: Runtime}>} */
export const LANGUAGES = {
  py: { name: () => "Python", syntax: pythonLanguage, runtime: PYTHON },
  c: { name: () => "C", syntax: cpp(), runtime: CLANG },
  cpp: { name: () => "C++", syntax: cpp(), runtime: CLANG },
  js: { name: () => "JavaScript", syntax: javascriptLanguage, runtime: JAVASCRIPT },
  [OUTPUT]: { name: () => t("Java and others", "Java 등 다른 언어"), syntax: [] },
};

/** @type {(id: unknown) => id is string} */
export const isLanguage = (id) => typeof id === "string" && Object.hasOwn(LANGUAGES, id);

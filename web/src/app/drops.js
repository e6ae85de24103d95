// Files and folders that are dropped anywhere on the page.
/** @import { Chosen } from "../files.js" */
import { openDroppedCode, takesOutput } from "../check/screen.js";
import { engine } from "../engine/page-engine.js";
import { droppedFiles, isSource } from "../files.js";
import { isOwnProblemDialogOpen, openProblemFiles } from "../problems/own.js";

/** A teacher's files may have a model among them, and a learner's the `a.out` that gcc made. @param {Chosen[]} files */
function areOfProblem(files) {
  const names = files.map(({ file }) => file.name.toLowerCase());
  if (names.some((name) => /(?<!^cargo|^pyproject)\.toml(\.txt)?$|\.in(\.txt)?$/.test(name))) return true;
  if (files.some(isSource) || (files.length === 1 && takesOutput())) return false;
  return files.length > 1 || (names[0] !== "a.out" && engine.call("isCaseFile", { path: names[0] }));
}

/** @param {() => string} shownScreen */
export function takeDrops(shownScreen) {
  // A file that is dropped and not taken makes the browser leave the page.
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", async (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const isForDialog = isOwnProblemDialogOpen();
    // The screen behind a dialog is not what the file was dropped on.
    if (shownScreen() === "stars" || (!isForDialog && document.querySelector("dialog[open]"))) return;
    const files = await droppedFiles(event.dataTransfer);
    if (isForDialog || shownScreen() === "learn" || !files.length || areOfProblem(files))
      return openProblemFiles(shownScreen(), files);
    const sources = files.filter(isSource);
    openDroppedCode((sources.find(({ file }) => /^main\./i.test(file.name)) ?? sources[0] ?? files[0]).file);
  });
}

// Files that a visitor opens or drops.
import { html } from "lit-html";
import { refusal } from "./app/words.js";
import { engine } from "./engine/page-engine.js";

/** @typedef {{file: File, path: string}} Chosen The path starts with the folder that was chosen, if one was. */

/** Far more than a problem may have. It ends the walk through a whole disk that was dropped. */
const MOST_DROPPED_FILES = 20_000;

/** @type {(file: File) => Chosen} */
export const asChosen = (file) => ({ file, path: file.webkitRelativePath || file.name });

/** By its extension. @type {(chosen: Chosen) => boolean} */
export const isSource = ({ file }) => Boolean(engine.call("decode", { name: file.name }).extension);

/** With all that is in the folders among them. It must be called during the event. @param {DataTransfer} transfer */
export async function droppedFiles(transfer) {
  const items = [...transfer.items].filter(({ kind }) => kind === "file");
  const dropped = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  /** @type {Chosen[]} */
  const found = [];
  /** @param {FileSystemEntry} entry */
  async function walk(entry) {
    if (found.length >= MOST_DROPPED_FILES || entry.name.startsWith(".")) return;
    if (entry.isFile) {
      const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject))
        // Reading it later tells the visitor, if it is one that matters.
        .catch(() => unreadable(entry.name));
      return void found.push({ file, path: entry.fullPath.slice(1) });
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    const readSome = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    for (let some = await readSome(); some.length; some = await readSome()) for (const inner of some) await walk(inner);
  }
  for (const { entry, file } of dropped) {
    if (entry?.isDirectory) await walk(entry);
    else if (file) found.push(asChosen(file));
  }
  return found;
}

/** @param {string} name */
const unreadable = (name) => Object.assign(new File([], name), { arrayBuffer: () => Promise.reject(new Error(name)) });

/** @type {(file: File) => Promise<Uint8Array<ArrayBuffer>>} */
export async function readBytes(file) {
  const bytes = await file.arrayBuffer().catch(() => {
    throw refusal(
      [`\`${file.name}\` cannot be read`, `\`${file.name}\` 파일을 읽을 수 없습니다`],
      ["it may have been moved or changed: open it again", "파일이 옮겨졌거나 바뀌었을 수 있습니다. 다시 열어 보세요"],
    );
  });
  return new Uint8Array(bytes);
}

/**
 * In whatever encoding an editor saved it. `extension` is that of its language, if byeol knows one.
 * @type {(file: File) => Promise<{text: string, extension: string | null}>}
 */
export const readText = async (file) => engine.call("decode", { name: file.name }, await readBytes(file));

/**
 * A button that opens the system's dialog.
 * @param {string} text
 * @param {{id: string, look?: string, takes?: "one" | "many" | "folder"}} options
 * @param {(files: File[]) => void} onChosen
 */
export function fileButton(text, { id, look = "", takes = "one" }, onChosen) {
  /** @param {Event} event */
  function take({ target }) {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.files?.length) onChosen([...input.files]);
    // Or choosing the same file again would be no change.
    input.value = "";
  }
  return html`<label class="button ${look}">
    ${text}
    <input type="file" id=${id} ?multiple=${takes === "many"} ?webkitdirectory=${takes === "folder"} @change=${take} />
  </label>`;
}

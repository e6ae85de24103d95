// The problem that some files make.
/** @import { Origin } from "../engine/types.js" */
/** @import { Chosen } from "../files.js" */
import { refusal, t } from "../app/words.js";
import { engine } from "../engine/page-engine.js";
import { isSource, readBytes, readText } from "../files.js";

const [MAX_FILES, MAX_MEBIBYTES] = [2000, 32];
const TOML_FILE = /\.toml(\.txt)?$/i;

/** `leavesCasesOut`: a rule file was taken, and not the cases beside it. @type {(chosen: Chosen[]) => Promise<{origin: Origin, leavesCasesOut: boolean}>} */
export async function problemOfFiles(chosen) {
  const top = chosen[0]?.path.split("/")[0];
  const folder = chosen.every(({ path }) => path.startsWith(`${top}/`)) ? top : undefined;
  const files = chosen.map(({ file, path }) => ({ file, path: folder ? path.slice(folder.length + 1) : path }));
  const cases = files.filter(({ path }) => engine.call("isCaseFile", { path }));
  const tomls = files.filter(({ path }) => TOML_FILE.test(path));
  checkSize(tomls);
  // Cases may lie beside a TOML file that is about something else.
  const texts = await Promise.all(tomls.map(({ file }) => readText(file)));
  const rules = tomls.filter((_, at) => /^\s*(unit|copies)\b/m.test(texts[at].text));
  if (cases.length && !rules.length)
    return { origin: await originOfCases(folder ?? t("Own problem", "내 문제"), cases), leavesCasesOut: false };
  // A picture is known by being the only file.
  const wholes = rules.length ? rules : tomls.length ? tomls : files;
  if (wholes.length !== 1 || isSource(wholes[0])) throw notOneProblem();
  checkSize(wholes);
  const [{ file }] = wholes;
  const origin = engine.call("decodeProblem", { name: file.name }, await readBytes(file));
  return { origin, leavesCasesOut: cases.length > 0 };
}

/** @type {(name: string, cases: Chosen[]) => Promise<Origin>} */
async function originOfCases(name, cases) {
  checkSize(cases);
  cases.sort((one, other) => (one.path < other.path ? -1 : 1));
  const contents = await Promise.all(cases.map(({ file }) => readBytes(file)));
  const lengths = cases.map(({ path }, index) => [path, contents[index].length]);
  const bytes = new Uint8Array(await new Blob(contents).arrayBuffer());
  return { kind: "cases", name, files: engine.call("decodeCases", { name, files: lengths }, bytes) };
}

/** @param {Chosen[]} files */
function checkSize(files) {
  const bytes = files.reduce((sum, { file }) => sum + file.size, 0);
  if (files.length <= MAX_FILES && bytes <= MAX_MEBIBYTES << 20) return;
  throw refusal(
    [
      `a problem may have ${MAX_FILES} files and ${MAX_MEBIBYTES} MiB here`,
      `여기서는 파일 ${MAX_FILES}개, 합쳐서 ${MAX_MEBIBYTES} MiB까지 열 수 있습니다`,
    ],
    ["leave out the largest cases, or use the `byeol check` command", "큰 케이스를 빼거나 `byeol check` 명령을 쓰세요"],
  );
}

function notOneProblem() {
  return refusal(
    ["these files are not one problem", "고른 파일로는 문제 하나를 만들 수 없습니다"],
    [
      "choose one text file with a picture, one `.toml` file, or `.in` files with their `.out` or `.ans` files",
      "그림을 적은 텍스트 파일이나 `.toml` 파일 하나를 고르거나, `.in` 파일과 짝이 되는 `.out`(또는 `.ans`) 파일을 함께 고르세요",
    ],
  );
}

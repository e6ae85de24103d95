// Loaded before Main.js, so that Node finds what it finds on the judge, and nothing more.
const fs = require("fs");

// Windows has no /dev/stdin, and the relative path works only where the judge runs solutions.
const isStandardInput = (/** @type {unknown} */ path) => /^(\.?\/)?dev\/stdin$/.test(String(path));
for (const name of ["readFileSync", "readFile"]) {
  const read = Reflect.get(fs, name);
  /** @type {(path: unknown, ...rest: unknown[]) => unknown} */
  const redirected = (path, ...rest) => read(isStandardInput(path) ? 0 : path, ...rest);
  Reflect.set(fs, name, redirected);
}

// Packages that are installed in a folder above the temporary one.
Reflect.set(require("module"), "_nodeModulePaths", () => []);

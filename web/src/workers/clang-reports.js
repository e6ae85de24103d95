// What clang refuses here, and the judge's gcc on Linux accepts.

/** Headers and functions that Linux has and WebAssembly has not. Each pattern captures the name. */
const LACKING = [
  /fatal error: '((?:sys|bits|ext|tr1|linux)\/[^']+|(?:termios|ucontext|execinfo|x86intrin|immintrin)\.h)' file not found/,
  /^\/usr\/\S*?([^/\s:]+):\d+:\d+: error: .*(?:not supported|unsupported|only meant|requires)/m,
  /error: .*(?:undefined symbol: |undeclared identifier '|incomplete type '(?:struct )?)(fork|popen|\w*rlimit|\w*rusage|alarm|pthread_\w+|__lg)\b/,
  /error: .*(?:no type named|no member named|unknown type name) '(thread|mutex|__lg)'/,
];
/** @type {[sign: RegExp, lack: string][]} */
const OTHER_SIGNS = [
  [/maximum memory too small|out of memory/, "room"],
  [/^Main\.cpp:.* error: variable-sized object may not be initialized/m, "int a[n] = {…}"],
  [/^Main\.cpp:.* error: a type specifier is required.*\n.*\|\s*main\s*\(/m, "main() {…}"],
];

/** @type {(report: string) => string | undefined} */
export function lackBehind(report) {
  return (
    LACKING.map((sign) => sign.exec(report)?.[1]).find(Boolean) ?? OTHER_SIGNS.find(([sign]) => sign.test(report))?.[1]
  );
}

/**
 * In C, gcc lets a `void` function be called above its definition. These declarations make clang do so too.
 * @param {string} report
 */
function missingPrototypes(report) {
  const conflicts = report.matchAll(
    /error: conflicting types for '(\w+)'\n.*\|\s*void\s.*\n.*\n.*previous implicit declaration/g,
  );
  return [...conflicts].map(([, name]) => `void ${name}();\n`).join("");
}

/** WebAssembly cannot start a `void main`. On the judge it runs, and its exit status is rarely 0. */
const CALLER_OF_VOID_MAIN = `void byeolVoidMain();
int main(int count, char **words) { byeolVoidMain(count, words); return 1; }
#define main byeolVoidMain
`;

/** What to put before a C source, so that a second build does as gcc would. @param {string} report */
export function preludeFor(report) {
  const hasVoidMain = /warning: return type of 'main' is not 'int'.*\n.*\|\s*void\s/.test(report);
  return missingPrototypes(report) + (hasVoidMain ? CALLER_OF_VOID_MAIN : "");
}

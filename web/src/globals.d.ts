// What web/scripts/build.mjs defines, and the files that it lets a module import as text.

declare const ASSETS: Record<string, { url: string; bytes: number }>;
/** The names of Node's own modules, and what some of them hold. */
declare const NODE_NAMES: { modules: string[]; members: Record<string, string[]> };

declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.c" {
  const text: string;
  export default text;
}
declare module "*.txt" {
  const text: string;
  export default text;
}
declare module "pyodide/pyodide.asm.mjs";

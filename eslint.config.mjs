import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", ".fuzz/", "tests/solutions/"] },
  js.configs.recommended,
  { files: ["crates/**/page/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

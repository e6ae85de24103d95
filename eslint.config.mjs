import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", ".fuzz/", "tests/solutions/", "tests/attempts/", "tests/programs/"] },
  js.configs.recommended,
  { files: ["crates/**/page/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["crates/**/support/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["tests/**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", ".fuzz/", "tests/solutions/", "tests/mistakes", "tests/attempts/", "tests/programs/", "web/dist/"] },
  js.configs.recommended,
  { files: ["crates/**/player/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["web/src/**/*.js"], languageOptions: { globals: { ...globals.browser, ASSETS: "readonly", NODE_NAMES: "readonly" } } },
  { files: ["crates/**/support/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["tests/**/*.mjs", "web/**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", ".fuzz/", "tests/solutions/", "tests/attempts/"] },
  js.configs.recommended,
  // The page's scripts are joined into one, so they share a scope.
  { files: ["crates/**/page/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["crates/**/support/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["tests/**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "dist/"] },
  js.configs.recommended,
  {
    files: ["static/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  { files: ["static/js/*/sandbox*.js"], languageOptions: { sourceType: "module" } },
  { files: ["guesser/**/*.mjs"], languageOptions: { globals: globals.node } },
];

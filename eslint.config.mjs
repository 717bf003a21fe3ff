import js from "@eslint/js";
import globals from "globals";

// Plain scripts, and not modules, which browsers will not load from a file URL.
export default [
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
];

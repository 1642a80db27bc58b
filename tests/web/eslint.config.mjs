import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'max-lines-per-function': ['error', 50] } },
  { files: ['src/js/*', 'src/web/*'], languageOptions: { globals: globals.browser } },
  { files: ['scripts/*'], languageOptions: { globals: globals.node } },
  { files: ['tests/web/*'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

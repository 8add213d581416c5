import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  {
    rules: { eqeqeq: 'error', 'no-shadow': 'error', 'prefer-const': 'error', 'max-len': ['error', 120] },
    languageOptions: { globals: globals.browser },
  },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
];

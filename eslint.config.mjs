// Every script is checked, but for those that a module's tsconfig.json excludes. Those lists never grow.
import { readFileSync } from 'node:fs';
import js from '@eslint/js';

const MODULES = ['sim-cli', 'sim-sweep'];

const uncheckedScripts = MODULES.flatMap(module => {
  const { exclude } = JSON.parse(readFileSync(new URL(`${module}/tsconfig.json`, import.meta.url), 'utf8'));
  return exclude.map(path => `${module}/${path}`);
});

export default [
  { ignores: ['**/target/', '**/.venv/', ...uncheckedScripts] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: { eqeqeq: 'error', 'no-eval': 'error', 'no-var': 'error', 'prefer-const': 'error' },
  },
  { files: ['eslint.config.mjs'], languageOptions: { globals: { URL: 'readonly' } } },
  {
    files: MODULES.map(module => `${module}/src/**/*.js`),
    languageOptions: { sourceType: 'script', ecmaVersion: 2022, parserOptions: { ecmaFeatures: { impliedStrict: true } } },
    rules: {
      // A page's scripts share one global scope. tsc sees all of it, and ESLint only one file.
      'no-undef': 'off',
      'no-unused-vars': ['error', { vars: 'local' }],
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map(property => ({
          property,
          message: "Use textContent, so that a user's words stay text.",
        })),
      ],
    },
  },
];

// Prints the whole program as one function expression, which V8 can cache, and the files in it.
import { isBuiltin } from 'node:module';
import { fileURLToPath } from 'node:url';
import { rolldown } from 'rolldown';

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Quick answers for the text that wordtui draws. Each passes anything else to the real library. */
const standIns = new Map([
  ['string-width', here('stand-ins/string-width.mts')],
  ['@alcalzone/ansi-tokenize', here('stand-ins/ansi-tokenize.mts')],
]);

/** What these libraries import only for options that wordtui does not use. */
const leftOut = Object.entries({
  commander: ['node:child_process'],
  conf: ['ajv/dist/2020.js', 'ajv-formats', 'semver', 'node:crypto'],
  'proper-lockfile': ['graceful-fs'],
  ink: ['terminal-size', './devtools.js'],
});

/** @type {import('rolldown').Plugin} */
const substitutes = {
  name: 'substitutes',
  resolveId(id, importer = '', { kind }) {
    const library = /.*node_modules.([\w-]+)/.exec(importer)?.[1];
    if (leftOut.some(([name, ids]) => name === library && ids.includes(id))) return '\0nothing';
    if (kind === 'require-call') return isBuiltin(id) ? { id, external: true } : null;
    if (isBuiltin(id)) return `\0${id}`;
    return importer === standIns.get(id) ? null : standIns.get(id);
  },
  load(id) {
    if (id === '\0nothing') return 'module.exports = {};';
    // A function body cannot import, so each built-in module becomes one that asks Node for it.
    if (!id.startsWith('\0') || !isBuiltin(id.slice(1))) return null;
    return `module.exports = process.getBuiltinModule('${id.slice(1)}');`;
  },
};

const build = await rolldown({
  input: here('../source/cli.ts'),
  cwd: here('..'),
  // For the node platform, the bundler's own helpers would import a module.
  platform: 'neutral',
  resolve: { conditionNames: ['node', 'default'], mainFields: ['main'] },
  logLevel: 'silent',
  tsconfig: false,
  plugins: [substitutes],
  transform: {
    jsx: 'react-jsx',
    inject: { 'Intl.Segmenter': [here('stand-ins/segmenter.mts'), 'Segmenter'] },
    define: {
      'process.env.NODE_ENV': '"production"',
      'process.env.DEV': '"false"',
      // Only files in source/storage ask where they are.
      'import.meta.url': 'storageUrl',
      // Yoga looks for fetch, which would load Node's whole HTTP client.
      fetch: 'undefined',
    },
  },
});
const { output } = await build.generate({
  codeSplitting: false,
  polyfillRequire: false,
  minify: !process.env.WORDTUI_READABLE_BUNDLE,
  comments: false,
});
const [{ code, moduleIds }] = output;
// Less the bundler's mark of a module, which a function body cannot have.
const body = code.replace(/export ?\{\};\s*$/, '');
process.stdout.write(
  JSON.stringify({
    code: `(async function (require, storageUrl) {'use strict';${body}\n})`,
    inputs: [here('bundle.mjs'), ...moduleIds.filter((id) => !id.startsWith('\0'))],
  }),
);

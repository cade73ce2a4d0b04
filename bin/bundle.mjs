// Writes the whole program to standard output as one function expression, which V8 can cache.
import { createRequire, isBuiltin } from 'node:module';
import { fileURLToPath } from 'node:url';
import { rolldown } from 'rolldown';

const require = createRequire(import.meta.url);

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Quick answers for the text that wordtui draws. Each passes anything else to the real library. */
const standIns = new Map([
  ['string-width', here('stand-ins/string-width.mts')],
  ['@alcalzone/ansi-tokenize', here('stand-ins/ansi-tokenize.mts')],
]);

const lateObject = 'new Proxy({}, { get: (_, name) => real()[name] })';

/** Slow to load and not needed for the first frame, so loaded on first use. */
const lateLibraries = new Map([
  [
    'ajv/dist/2020.js',
    'export function Ajv2020(...args) { return new (real().Ajv2020)(...args); }',
  ],
  ['proper-lockfile', 'export const lockSync = (...args) => real().lockSync(...args);'],
  ['ajv-formats', `export default ${lateObject};`],
  ['semver', `export default ${lateObject};`],
  ...['cli-truncate', 'slice-ansi', 'terminal-size', 'wrap-ansi'].map(
    (name) => /** @type {const} */ ([name, 'export default (...args) => real().default(...args);']),
  ),
]);

const lateBuiltins = /^(node:)?(child_process|crypto|zlib)$/;

/**
 * A script cannot import, so each built-in module becomes one that requires it.
 * @param {string} id
 */
function builtin(id) {
  const isLate = lateBuiltins.test(id);
  const names = Object.keys(require(id)).filter((name) => /^[a-z]\w*$/i.test(name));
  const member = isLate ? '(...args) => real()[name](...args)' : 'real()[name]';
  return [
    `const real = () => process.getBuiltinModule('${id}');`,
    `const member = (name) => ${member};`,
    `export default ${isLate ? lateObject : '/* @__PURE__ */ real()'};`,
    ...names.map(
      (name) =>
        `const $${name} = /* @__PURE__ */ member('${name}'); export { $${name} as ${name} };`,
    ),
  ].join('\n');
}

/** @type {import('rolldown').Plugin} */
const loadLess = {
  name: 'load-less',
  async resolveId(id, importer = '', { kind }) {
    if (isBuiltin(id) && kind !== 'require-call') return `\0builtin ${id}`;
    if (isBuiltin(id)) return lateBuiltins.test(id) ? `\0required ${id}` : { id, external: true };
    // Ink imports this only when DEV is set, which the bundle never is.
    if (id === './devtools.js') return '\0nothing';
    if (kind === 'require-call' || importer === standIns.get(id)) return null;
    if (standIns.has(id)) return standIns.get(id);
    const real = lateLibraries.has(id) && (await this.resolve(id, importer));
    return real ? `\0late ${id} ${real.id}` : null;
  },
  load(id) {
    const [, kind, name = '', path] = /^\0(\w+) ?(\S*) ?(.*)/.exec(id) ?? [];
    if (kind === 'nothing') return '';
    if (kind === 'builtin') return builtin(name);
    if (kind === 'required')
      return `const real = () => process.getBuiltinModule('${name}'); module.exports = ${lateObject};`;
    if (kind !== 'late') return null;
    const code = `const real = () => require(${JSON.stringify(path)});\n${lateLibraries.get(name)}`;
    return { code, moduleType: 'js' };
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
  plugins: [loadLess],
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
const code = output[0].code
  // The bundler's mark of a module, which a function body cannot have.
  .replace(/export ?\{\};\s*$/, '')
  // ASCII, which Node reads several times faster than UTF-8.
  .replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
process.stdout.write(`(async function (require, storageUrl) {'use strict';${code}\n})`);

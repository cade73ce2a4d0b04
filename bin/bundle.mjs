// Prints the whole program as one function expression, which V8 can cache, and the files in it.
import { createRequire, isBuiltin } from 'node:module';
import { join } from 'node:path';
import { rolldown } from 'rolldown';

const require = createRequire(import.meta.url);

/** @param {string} path */
const here = (path) => join(import.meta.dirname, path);

/** Quick answers for the text that wordtui draws. Each passes anything else to the real library. */
const standIns = new Map([
  ['string-width', here('stand-ins/string-width.mts')],
  ['./output.js', here('stand-ins/ink-output.mts')],
]);

/** Functions that few runs call. Each loads its library at its first call. */
const lazy = new Map([
  ['@exodus/bytes/encoding.js', 'legacyHookDecode'],
  ['adm-zip', 'default'],
  ['cli-truncate', 'default'],
  ['entities/decode', 'decodeHTMLStrict'],
  ['node:child_process', 'spawn spawnSync'],
  ['proper-lockfile', 'lockSync'],
  ['sax', 'parser'],
  ['wrap-ansi', 'default'],
]);

/** What these libraries import only for options that wordtui does not use. */
const leftOut = Object.entries({
  commander: ['node:child_process'],
  conf: ['ajv/dist/2020.js', 'ajv-formats', 'atomically', 'semver', 'node:crypto'],
  'proper-lockfile': ['graceful-fs'],
  ink: ['terminal-size', 'node:fs', './devtools.js', './ErrorOverview.js'],
});

/**
 * A CommonJS or built-in module with its exports named. Otherwise the bundler would copy React anew
 * for each file that imports it, and would import Node's modules, which a function body cannot.
 * @param {string} id
 */
function withNamedExports(id) {
  const members = Object.keys(require(id)).map(
    (name) => `export const ${name} = /* @__PURE__ */ Reflect.get(all, '${name}');`,
  );
  return `const all = require('${id}'); export default all; ${members.join('')}`;
}

/** @type {import('rolldown').Plugin} */
const substitutes = {
  name: 'substitutes',
  resolveId(id, importer = '', { kind }) {
    const library = /.*node_modules.([\w-]+)/.exec(importer)?.[1];
    if (leftOut.some(([name, ids]) => name === library && ids.includes(id))) return '\0nothing';
    if (library === 'conf' && id === 'node:assert') return here('stand-ins/assert.mts');
    // We give the terminal back ourselves, and hold no lock between tasks. This hook would also
    // turn a file that is too large into a fatal signal.
    if (id === 'signal-exit') return '\0no-hook';
    if (kind === 'require-call') return isBuiltin(id) ? { id, external: true } : null;
    if (isBuiltin(id) || id === 'react' || lazy.has(id)) return `\0${id}`;
    return importer === standIns.get(id) ? null : standIns.get(id);
  },
  load(id) {
    if (id === '\0nothing') return 'module.exports = {};';
    if (id === '\0no-hook') return 'module.exports = () => () => {};';
    /** @param {string} name */
    const caller = (name) =>
      `function ${name}_(...args) { const all = require('${id.slice(1)}'); return (all.${name} ?? all)(...args); } export { ${name}_ as ${name} };`;
    const names = lazy.get(id.slice(1));
    if (names) return names.split(' ').map(caller).join('');
    return /^\0(?!rolldown)/.test(id) ? withNamedExports(id.slice(1)) : null;
  },
  // Unless it is handed its WebAssembly, Yoga decodes it a byte at a time and waits for another thread.
  transform(code, id) {
    if (!id.includes('yoga-wasm')) return null;
    const [data] = /(?<=;base64,)[\w+/=]+/.exec(code) ?? [];
    if (!data || !code.includes('loadYoga || {}')) throw new Error('Yoga loads in a new way.');
    const module = `new WebAssembly.Module(Buffer.from('${data}', 'base64'))`;
    const hook = `instantiateWasm(imports, done) { done(new WebAssembly.Instance(${module}, imports)); }`;
    return code.replace(data, '').replace('loadYoga || {}', `{ ${hook} }`);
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
      'import.meta.dirname': 'storageFolder',
      'import.meta.url': 'undefined',
      // Merely looking for these, as Yoga and React do, loads Node's HTTP client and its profiler.
      fetch: 'undefined',
      performance: 'Date',
    },
  },
});
const { output } = await build.generate({
  codeSplitting: false,
  polyfillRequire: false,
  minify: !process.env.WORDTUI_READABLE_BUNDLE && { codegen: { asciiOnly: true } },
  comments: false,
});
const [{ code, moduleIds }] = output;
// Less the bundler's mark of a module, which a function body cannot have.
const body = code.replace(/export ?\{\};\s*$/, '');
// npm replaces a library whole, so its folder stands for all of its files.
const inputs = moduleIds
  .filter((id) => !id.startsWith('\0'))
  .map((id) => id.replace(/(.*node_modules.(@[\w.-]+.)?[\w.-]+).*/, '$1'));
process.stdout.write(
  JSON.stringify({
    code: `(async function (require, storageFolder) {'use strict';${body}\n})`,
    inputs: [here('bundle.mjs'), ...new Set(inputs)],
  }),
);

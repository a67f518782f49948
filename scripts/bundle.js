// Builds dist/: a file for each entry point, the chunks that they share or load on demand, and the library's types.
import { chmodSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { execa } from 'execa';

const { values, positionals } = parseArgs({
  options: { 'without-types': { type: 'boolean' } },
  allowPositionals: true,
});
const root = resolve(import.meta.dirname, '..');
const out = resolve(positionals[0] ?? join(root, 'dist'));
const run = execa({ cwd: root, preferLocal: true });

/** Zod's entry points name every translation of its messages, which would be parsed at each start. */
const englishOnly = {
  name: 'english-only',
  setup: (bundler) =>
    bundler.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    })),
};

/** The Actions toolkit would load a whole HTTP client at each start, for a method that we never call. */
const toolkitWithoutUndici = {
  name: 'toolkit-without-undici',
  setup(bundler) {
    bundler.onResolve({ filter: /^undici$/ }, ({ importer }) =>
      importer.includes('@actions') ? { path: 'undici', namespace: 'left-out' } : null,
    );
    bundler.onLoad({ filter: /./, namespace: 'left-out' }, () => ({ contents: 'export const ProxyAgent = null;' }));
  },
};

async function bundle() {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['src/action.ts', 'src/cli.ts', 'src/index.ts'],
    outdir: out,
    chunkNames: 'bundle/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    // Names stay, for stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 400,
    legalComments: 'none',
    metafile: true,
    plugins: [englishOnly, toolkitWithoutUndici],
    // The same parser as ES modules, which load faster.
    alias: { yaml: './node_modules/yaml/browser/index.js' },
    banner: {
      js: "import{createRequire as __requireFrom}from'node:module';const require=__requireFrom(import.meta.url);",
    },
  });
  writeFileSync(join(out, 'package.json'), '{ "type": "module" }\n');
  writeFileSync(join(out, 'bundle/licenses.txt'), licences(Object.keys(metafile.inputs)));
  chmodSync(join(out, 'cli.js'), 0o755);
}

function licences(inputs) {
  const packages = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const entries = [...packages]
    .sort((a, b) => (a < b ? -1 : 1))
    .map((folder) => {
      const read = (name) => readFileSync(join(root, folder, name), 'utf8');
      const { name, license } = JSON.parse(read('package.json'));
      const files = readdirSync(join(root, folder)).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
      return [`${name} (${license})`, ...files.sort().map(read)].join('\n');
    });
  return entries.join('\n\n');
}

/** Only the declarations that the library's own lead to. */
async function copyPublicTypes() {
  const work = mkdtempSync(join(tmpdir(), 'issuegate-types-'));
  try {
    await run({ stdio: 'inherit' })`tsc --outDir ${work} --declaration --emitDeclarationOnly`;
    const { stdout } = await run`tsc --ignoreConfig --listFilesOnly --module nodenext ${join(work, 'index.d.ts')}`;
    for (const path of stdout.split('\n').filter((line) => line.startsWith(work)))
      cpSync(path, join(out, 'types', relative(work, path)));
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

for (const name of ['bundle', 'types']) rmSync(join(out, name), { recursive: true, force: true });
await bundle();
if (!values['without-types']) await copyPublicTypes();

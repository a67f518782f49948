// Builds dist/: one ncc bundle in dist/bundle, a small file for each entry point, and the library's types.
import { chmodSync, cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';

const root = resolve(import.meta.dirname, '..');
const out = resolve(process.argv[2] ?? join(root, 'dist'));
// A fixed folder, because ncc derives the ids of modules from their relative paths.
const compiled = join(root, 'build/compiled');
const programs = ['action', 'cli', 'post'].filter((name) => existsSync(join(root, `src/${name}.ts`)));
const run = execa({ cwd: root, preferLocal: true, stderr: 'inherit' });

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/**
 * ncc takes one entry, and a build for each of ours would repeat every package. So the entry exports the library,
 * and loads each program on demand. The library is imported statically so that `require('issuegate')` works too.
 */
async function bundle() {
  const loaders = programs.map((name) => `${name}: () => import('./${name}.js')`).join(', ');
  write(join(compiled, 'bundle.js'), `export * from './index.js';\nexport const programs = { ${loaders} };\n`);
  await run`ncc build ${join(compiled, 'bundle.js')} --out ${join(out, 'bundle')} --no-cache --quiet --license licenses.txt`;
}

/** ncc cannot bundle playwright-core, so the files that it needs to drive Chromium are copied unchanged. */
function copyBrowserDriver() {
  const code = ['index.js', 'lib/bootstrap.js', 'lib/coreBundle.js', 'lib/utilsBundle.js', 'lib/package.js'];
  const licences = ['LICENSE', 'NOTICE', 'ThirdPartyNotices.txt', 'lib/utilsBundle.js.LICENSE'];
  for (const path of [...code, 'package.json', 'browsers.json', ...licences])
    cpSync(join(root, 'node_modules/playwright-core', path), join(out, 'bundle/playwright', path));
}

async function writeEntryPoints() {
  write(join(out, 'package.json'), '{ "type": "module" }\n');
  const library = Object.keys(await import(pathToFileURL(join(compiled, 'index.js')).href));
  write(join(out, 'index.js'), `export { ${library.join(', ')} } from './bundle/index.js';\n`);
  for (const name of programs) {
    const shebang = name === 'cli' ? '#!/usr/bin/env node\n' : '';
    write(
      join(out, `${name}.js`),
      `${shebang}import { programs } from './bundle/index.js';\n\nawait programs.${name}();\n`,
    );
  }
  chmodSync(join(out, 'cli.js'), 0o755);
}

/** Copies only the declarations that `index.d.ts` refers to, directly or not. */
async function copyPublicTypes() {
  const { stdout } = await run`tsc --ignoreConfig --listFilesOnly --module nodenext ${join(compiled, 'index.d.ts')}`;
  for (const path of stdout.split('\n').filter((line) => line.startsWith(compiled)))
    cpSync(path, join(out, 'types', relative(compiled, path)));
}

for (const folder of [compiled, join(out, 'bundle'), join(out, 'types')])
  rmSync(folder, { recursive: true, force: true });
// ncc cannot load TypeScript 7, so it gets JavaScript.
await run({ stdout: 'inherit' })`tsc --outDir ${compiled} --declaration`;
await bundle();
copyBrowserDriver();
await writeEntryPoints();
await copyPublicTypes();

// Builds dist/: one ncc bundle, a small file for each entry point, and the library's types.
import { cpSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { execa } from 'execa';

const { values, positionals } = parseArgs({ options: { unbundled: { type: 'boolean' } }, allowPositionals: true });
const root = resolve(import.meta.dirname, '..');
const out = resolve(positionals[0] ?? join(root, 'dist'));
const run = execa({ cwd: root, preferLocal: true, stdio: 'inherit' });

/** For quick local runs: plain modules that load their dependencies from this checkout. */
async function compileOnly() {
  await run`tsc --noCheck --outDir ${out}`;
  writeFileSync(join(out, 'package.json'), '{ "type": "module" }\n');
  symlinkSync(join(root, 'node_modules'), join(out, 'node_modules'));
}

/** Only the declarations that the library's own lead to. */
async function copyPublicTypes(work) {
  const args = ['--ignoreConfig', '--listFilesOnly', '--module', 'nodenext', join(work, 'index.d.ts')];
  const { stdout } = await execa('tsc', args, { cwd: root, preferLocal: true });
  for (const path of stdout.split('\n').filter((line) => line.startsWith(work))) {
    cpSync(path, join(out, 'types', relative(work, path)));
  }
}

async function bundle() {
  // Always the same folder, since the bundle's module ids derive from paths.
  const work = join(root, 'build/compiled');
  rmSync(work, { recursive: true, force: true });
  try {
    await run`tsc --outDir ${work} --declaration`;
    await copyPublicTypes(work);
    const loaders = ['cli', 'action'].map((name) => `export const ${name} = () => import('./${name}.js');\n`);
    writeFileSync(join(work, 'entries.js'), `export * from './index.js';\n${loaders.join('')}`);
    await run`ncc build ${join(work, 'entries.js')} --out ${join(out, 'bundle')} --no-cache --quiet --license licenses.txt`;

    const library = Object.keys(await import(pathToFileURL(join(work, 'index.js'))));
    const start = (name) => `import { ${name} } from './bundle/index.js';\nawait ${name}();\n`;
    writeFileSync(join(out, 'index.js'), `export { ${library.join(', ')} } from './bundle/index.js';\n`);
    writeFileSync(join(out, 'action.js'), start('action'));
    writeFileSync(join(out, 'cli.js'), `#!/usr/bin/env node\n${start('cli')}`, { mode: 0o755 });
    cpSync(join(out, 'bundle/package.json'), join(out, 'package.json'));
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

for (const name of ['bundle', 'types', 'node_modules']) rmSync(join(out, name), { recursive: true, force: true });
await (values.unbundled ? compileOnly() : bundle());

import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';

const ROOT = join(import.meta.dirname, '..');

/** The exports of these modules of `src`, which the bundle keeps to itself. Compiles into `folder` if it is absent. */
export async function loadCompiled(folder, names) {
  if (!existsSync(folder)) {
    await execa({ cwd: ROOT, preferLocal: true })`tsc --noCheck --outDir ${resolve(folder)}`;
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }\n');
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  }
  const modules = await Promise.all(names.map((name) => import(pathToFileURL(resolve(folder, `${name}.js`)))));
  return Object.assign({}, ...modules);
}

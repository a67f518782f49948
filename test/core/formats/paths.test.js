import { expect, it } from 'vitest';
import { indexTrackedFiles, reportMatcher, resolveReportPath } from '../../../src/core/formats/paths.js';

const tracked = indexTrackedFiles([
  'env.ts',
  'api/env.ts',
  'web/env.ts',
  'web/src/app.ts',
  'api/src/app.ts',
  'lib/index.js',
  'my app/é.js',
  'core/src/main/java/org/shop/Cart.java',
  'service/price/price.go',
  'service/main.go',
  'src/shop/cart.py',
  'src/shop/__init__.py',
]);
const root = '/tmp/scratch';

it.each([
  ['relative', 'api/env.ts', {}, 'api/env.ts'],
  ['dot-prefixed', './api/env.ts', {}, 'api/env.ts'],
  ['backslashed', 'api\\env.ts', {}, 'api/env.ts'],
  ['under the root', '/tmp/scratch/env.ts', { root }, 'env.ts'],
  ['under a root with a final slash', '/tmp/scratch/env.ts', { root: `${root}/` }, 'env.ts'],
  ['a file URI', 'file:///tmp/scratch/my%20app/%C3%A9.js', { root }, 'my app/é.js'],
  ['a Windows URI', 'file:///c:/shop/web/env.ts', { root: 'C:\\shop' }, 'web/env.ts'],
  ['from another machine', '/home/runner/work/shop/shop/web/src/app.ts', { root }, 'web/src/app.ts'],
  ['from a Windows machine', 'D:\\a\\shop\\api\\env.ts', { root }, 'api/env.ts'],
  ['relative to the working directory', 'env.ts', { workingDirectory: 'web' }, 'web/env.ts'],
  ['above the working directory', '../api/env.ts', { workingDirectory: 'web' }, 'api/env.ts'],
  ['under a source root', 'env.ts', { root, sourceRoots: [`${root}/api`] }, 'api/env.ts'],
  ['under a relative source root', 'app.ts', { workingDirectory: 'web', sourceRoots: ['src'] }, 'web/src/app.ts'],
  ["under another machine's source root", 'src/app.ts', { sourceRoots: ['/ci/shop/api'] }, 'api/src/app.ts'],
  ['a Java package', 'org/shop/Cart.java', {}, 'core/src/main/java/org/shop/Cart.java'],
  ['a Go import path', 'example.com/shop/price/price.go', {}, 'service/price/price.go'],
  ["a Go module's top folder", 'example.com/shop/main.go', { workingDirectory: 'service' }, 'service/main.go'],
  ['a unique file name', 'cart.py', {}, 'src/shop/cart.py'],
  ['the project as an installed package', '/venv/lib/site-packages/shop/cart.py', { root }, null],
  ['ambiguous', 'src/app.ts', {}, null],
  ['under two source roots', 'env.ts', { sourceRoots: ['api', 'web'] }, null],
  ['an untracked file under the root', '/tmp/scratch/dist/env.ts', { root }, null],
  ['a dependency with a familiar ending', '/ci/node_modules/left/lib/index.js', {}, null],
  ['a namesake in another folder', 'other/__init__.py', {}, null],
  ['an untracked namesake of a top-level file', 'generated/env.ts', {}, null],
  ['part of a name', 'art.py', {}, null],
  ['built from a file of the same name', '/ci/dist/env.ts', {}, null],
  ['virtual', 'dist/<define:DATA>', {}, null],
  ['outside the repository', '../../etc/hosts', {}, null],
  ['empty', '', {}, null],
])('resolves a path that is %s', (_, reported, hints, expected) => {
  expect(resolveReportPath(reported, tracked, hints)).toBe(expected);
});

it('lets a later report glob include what an earlier one excluded', () => {
  const matches = reportMatcher(['**/*.xml', '!out', 'out/junit.xml'], '.');
  expect(['a.xml', 'out/old.xml', 'out/junit.xml'].filter(matches)).toEqual(['a.xml', 'out/junit.xml']);
});

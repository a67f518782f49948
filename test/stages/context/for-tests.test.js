import { expect, test } from 'vitest';
import { manifestAmong } from '../../../src/stages/context/for-tests.js';

const PATHS = ['package.json', 'Cargo.toml', 'api/pom.xml'];

test.each([
  ['rust', '', 'Cargo.toml'],
  ['js', '', 'package.json'],
  ['python', '', undefined],
  [null, 'api/', 'api/pom.xml'],
])("a probe's writer for %s in %j is shown %s", (language, prefix, manifest) => {
  expect(manifestAmong(PATHS, { prefix, language })).toBe(manifest);
});

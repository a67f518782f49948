// What the released Action and commands declare. surface.full.test.js runs them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { runCommand } from '../support/in-process.js';
import { RELEASES } from './scenes.js';

const ROOT = join(import.meta.dirname, '../..');

describe.each(RELEASES)('$version', (release) => {
  const released = release.json('surface.json');

  test('the Action keeps each input with its default, and each output', () => {
    const action = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
    const defaults = Object.entries(action.inputs).map(([name, input]) => [name, input.default ?? null]);
    expect(Object.fromEntries(defaults)).toMatchObject(released.inputs);
    expect(Object.values(action.inputs).filter(({ required }) => required)).toEqual([]);
    expect(Object.keys(action.outputs)).toEqual(expect.arrayContaining(released.outputs));
  });

  test.each(Object.entries(released.flags))('%s keeps its flags', async (command, flags) => {
    const { stdout } = await runCommand([command, '--help']);
    expect(stdout.match(/(?<=^ {2})--[\w-]+(?: [<[]\S+)?/gm)).toEqual(expect.arrayContaining(flags));
  });
});

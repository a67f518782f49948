import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { observe, reproduction, sourceOf } from '../../../src/stages/proof/observe.js';
import { CLEAN_ENV } from '../../support/bundle.js';
import { openProject } from '../../support/projects.js';
import { scratchDirectory, writeFiles } from '../../support/repository.js';
import { has } from '../../support/tools.js';
import { go, node, pytest, vitest } from './kits.js';
import { NODE_FRAME } from './scripts.js';

const JS = [
  'toCsv(["a", "b"])',
  'toCsv(null)',
  'process.kill(process.pid, "SIGKILL")',
  '(() => { for (;;); })()',
  'process.env.TMPDIR + "/x1/y"',
];
const JAVA = { 'run.sh': 'exec java "$1"\n' };
const RUST = { 'run.sh': 'rustc --edition 2021 --test -o "$TMPDIR/t" "$1" && exec "$TMPDIR/t"\n' };

// In each: a value, an error, the end of the process, a hang, and a temporary path.
const STACKS = [
  ['node --test', 'node', node, 'node --test {file}', 'test/b.test.js', NODE_FRAME, JS, "'a,b'"],
  [
    'Vitest',
    'node',
    vitest,
    'node_modules/.bin/vitest run {file}',
    'test/b.test.ts',
    NODE_FRAME.replace('node:test', 'vitest'),
    JS,
    "'a,b'",
  ],
  [
    'pytest',
    'pytest',
    pytest,
    'python3 -m pytest -q {file}',
    'tests/test_b.py',
    'import os, time\nfrom rows import to_csv\n\ndef test_behaviour(tmp_path):\n    observe_all(tmp_path=tmp_path)',
    ['to_csv(["a", "b"])', 'to_csv(None)', 'os._exit(3)', 'time.sleep(99)', 'str(tmp_path)'],
    "'a,b'",
  ],
  [
    'Go',
    'go',
    go,
    'go test -count=1 -vet=off {file}',
    'rows/b_test.go',
    'package rows\n\nimport (\n\t"os"\n\t"testing"\n)\n\nfunc TestBehaviour(t *testing.T) { observeAll(t) }',
    [
      'ToCsv([]string{"a", "b"})',
      'os.ReadFile("absent")',
      'func() int { os.Exit(3); return 0 }()',
      'func() int { for {} }()',
      't.TempDir()',
    ],
    '"a,b"',
  ],
  [
    'Rust',
    'rustc',
    { base: RUST },
    'sh run.sh {file}',
    'tests/b.rs',
    '#[test]\nfn behaviour() { observe_all(); }',
    [
      '["a", "b"].join(",")',
      '"x".parse::<u8>()',
      '(|| -> u8 { std::process::exit(3) })()',
      '(|| -> u8 { loop {} })()',
      'std::env::temp_dir()',
    ],
    '"a,b"',
  ],
  [
    'Java',
    'java',
    { base: JAVA },
    'sh run.sh {file}',
    'src/test/java/BTest.java',
    'class BTest {\n  public static void main(String[] all) throws Exception { new BTest().observeAll(); }\n  int exit() { System.exit(3); return 0; }\n  int spin() { for (;;); }\n}',
    ['String.join(",", "a", "b")', 'Integer.parseInt("x")', 'exit()', 'spin()', 'System.getenv("TMPDIR")'],
    'a,b',
  ],
];

const scriptOf = (path, frame, inputs) => ({
  path,
  frame,
  observations: inputs.map((input, index) => ({ label: `O${index + 1}`, input, throws: null, tries: [] })),
});

test.for(STACKS)(
  '%s: an error, a crash or a hang does not end the other observations',
  { timeout: 300_000 },
  async ([, tool, kit, template, path, frame, inputs, joined], context) => {
    if (!has(tool)) context.skip();
    // A compiler finds its cache only outside the sandbox.
    const confined = ['node', 'pytest'].includes(tool) && has('bwrap');
    const settings = { ...(!confined && { sandbox: 'none' }), 'command-timeout': 280 };
    const project = await openProject({ files: kit.base, install: kit.install }, { head: { 'x.txt': 'x' }, settings });
    const means = { ...project, stack: { template }, hangSeconds: 3 };
    const { outcomes, output } = await observe(scriptOf(path, frame, inputs), project.change.base, means);

    expect(outcomes, output).toBeDefined();
    expect([...outcomes.values()].map(({ kind }) => kind)).toEqual(['value', 'error', 'crash', 'hang', 'value']);
    expect(outcomes.get('O1').text).toBe(joined);
    expect(outcomes.get('O5').text).toContain('<temporary>');
  },
);

test('the command that is shown prints that one result', () => {
  const script = scriptOf('test/b.test.js', NODE_FRAME, ['process.exit(1)', 'toCsv(["a", "b"])']);
  const cwd = scratchDirectory();
  writeFiles(cwd, { ...node.base, [script.path]: sourceOf(script) });
  const command = reproduction(script, 'O2', {
    stack: { template: 'node --test {file}' },
    settings: { 'working-directory': '.' },
  });
  expect(execaSync(command, { cwd, shell: true, env: CLEAN_ENV, extendEnv: false }).stdout).toMatch(
    /^@O2 start \d+\n@O2 value 'a,b'$/,
  );
});

test('a build that does not finish is not taken for a script that does not load', async () => {
  const settings = { sandbox: 'none', 'command-timeout': 10 };
  const project = await openProject({ files: node.base }, { head: { 'x.txt': 'x' }, settings });
  const context = { ...project, stack: { template: 'sleep 99; node --test {file}' } };
  expect(await observe(scriptOf('test/b.test.js', NODE_FRAME, ['1']), project.change.base, context)).toEqual({
    kind: 'not-run',
    cause: expect.stringContaining('Raise command-timeout'),
  });
});

// What init writes for each stack, run with the real tools.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseConfig } from '../../../src/core/settings/config-file.js';
import { commandFor, findProber } from '../../../src/core/stacks/prober.js';
import { stackOf } from '../../../src/core/stacks/stacks.js';
import { runCli } from '../../support/bundle.js';
import { openChecks } from '../../support/projects.js';
import { makeChange } from '../../support/repository.js';
import { has } from '../../support/tools.js';

const RUBY = { 'lib/sum.rb': 'def add(a, b)\n  a + b\nend\n' };
const minitest = (body) =>
  `require "minitest/autorun"\nrequire "sum"\nclass SumTest < Minitest::Test\n  def test_adds\n    ${body}\n  end\nend\n`;
const rspec = (body) => `require "sum"\nRSpec.describe "add" do\n  it("adds") { ${body} }\nend\n`;
const phpunit = (name, body) =>
  `<?php\nrequire_once __DIR__ . '/../src/sum.php';\nclass ${name} extends PHPUnit\\Framework\\TestCase {\n  function testAdds() { ${body}; }\n}\n`;

const PROJECTS = [
  {
    tool: 'rspec',
    files: { ...RUBY, Gemfile: 'gem "rspec"\n', 'spec/sum_spec.rb': rspec('expect(add(1, 2)).to eq 3') },
    failing: 'spec/sum_spec.rb > add adds',
    script: ['spec/observe_spec.rb', rspec('observe_all(self)')],
  },
  {
    tool: 'ruby',
    files: { ...RUBY, Gemfile: 'gem "minitest"\n', 'test/sum_test.rb': minitest('assert_equal 3, add(1, 2)') },
    failing: 'SumTest > test_adds',
    script: ['test/observe_test.rb', minitest('observe_all(self)')],
  },
  {
    tool: 'phpunit',
    files: {
      'src/sum.php': '<?php\nfunction add($a, $b) {\n  return $a + $b;\n}\n',
      'tests/start.php': "<?php\nrequire_once '../src/sum.php';\n",
      'composer.json': '{}',
      'tests/phpunit.xml':
        '<phpunit bootstrap="start.php"><testsuites><testsuite name="all"><directory>.</directory></testsuite></testsuites></phpunit>',
      'tests/SumTest.php': phpunit('SumTest', '$this->assertSame(3, add(1, 2))'),
    },
    failing: 'all > SumTest > testAdds',
    script: ['tests/ObserveTest.php', phpunit('ObserveTest', 'observe_all($this)')],
  },
  {
    tool: 'cmake',
    files: {
      'sum.c': 'int main(void) { int a = 1, b = 2; return a + b != 3; }\n',
      'CMakeLists.txt':
        'cmake_minimum_required(VERSION 3.21)\nproject(sum C)\nenable_testing()\nadd_executable(sum sum.c)\nadd_test(NAME adds COMMAND sum)\n',
    },
    failing: 'adds',
  },
];

for (const { tool, files, failing, script } of PROJECTS) {
  describe.runIf(has('bwrap', tool))(tool, { timeout: 120_000 }, () => {
    test('names the test that a bug breaks, and runs one test file', async () => {
      const [path, source] = Object.entries(files)[0];
      const change = await makeChange(files, { [path]: source.replace(' + ', ' - ') });
      const { root, git } = change.repository;
      git('switch', '--quiet', 'main');
      const { json } = await runCli(['init', '--json'], { cwd: root });
      expect(json.projects).toMatchObject([{ verified: true }]);

      const config = parseConfig(readFileSync(join(root, '.github/issuegate.yml'), 'utf8'), 'config');
      const { meter, runner, settings } = openChecks(root, config);
      const checks = await meter.compare(change.base, change.head);
      expect(checks.test.newly_failing.map(({ name }) => name)).toEqual([expect.stringContaining(failing)]);
      if (!script) return;
      expect(json.projects[0].summary).toBe('1 test, coverage read.');

      const observations = [
        { label: 'O1', input: 'add(1, 2)' },
        { label: 'O2', input: 'add()' },
      ];
      const file = { path: script[0], source: stackOf(script[0]).observing.complete(script[1], observations) };
      const command = commandFor(file, await findProber(change, settings), settings);
      const { exitCode, output } = await runner.run({
        tree: change.head,
        files: { [file.path]: file.source },
        command: `export ISSUEGATE_PROBE_LOG=/tmp/log; ${command}; cat /tmp/log`,
      });
      expect([exitCode, output]).toEqual([
        0,
        expect.stringMatching(/^@O1 value -1\n@O2 start \d+\n@O2 error Argument/m),
      ]);
    });
  });
}

import { describe, expect, it } from 'vitest';
import { findGaming } from '../../../src/core/guards/gaming.js';
import { findGamingHints } from '../../../src/core/guards/gaming-hints.js';
import { created, deleted, edited, inserted, renamed } from './diffs.js';

const judge = (patch, rest) =>
  findGaming({ patch: [patch].flat(), pullRequest: [], protectedPaths: [], commands: [], ...rest });
const rules = (patch, rest) => judge(patch, rest).map(({ rule }) => rule);
const touched = (path) => edited(path, 'a', 'b');
const rows = (table) =>
  Object.entries(table).flatMap(([rule, paths]) => paths.split(/\s+/).map((path) => [path, rule]));

describe('paths', () => {
  it.each(
    rows({
      'existing-test': 'a.test.js test/helper.js tests/conftest.py pkg/testdata/want.txt fixtures/want.json a.snap',
      workflow: '.github/workflows/ci.yml .github/actions/setup/action.yml .gitlab-ci.yml .github/CODEOWNERS',
      'protected-path': '.github/issuegate.yml',
      dependency:
        'package-lock.json Cargo.lock gradle.lockfile Package.resolved infra/.terraform.lock.hcl pylock.toml go.sum vendor/lib/a.go node_modules/chai/index.js',
      'self-loading': 'build.rs vitest.setup.ts',
      'check-settings': `package.json .npmrc jest.config.js vite.config.ts vitest.e2e.config.ts .mocharc.yml .babelrc .nycrc
        biome.json eslint-suppressions.json tsconfig.build.json pytest.ini pyproject.toml setup.cfg tox.ini .coveragerc
        ruff.toml .flake8 mypy.ini go.mod go.work .golangci.yml Cargo.toml .cargo/config.toml clippy.toml
        .config/nextest.toml pom.xml app/build.gradle.kts gradlew .mvn/jvm.config lombok.config junit-platform.properties
        Shop.csproj Directory.Build.props a.runsettings .editorconfig .rspec .rubocop_todo.yml .simplecov Rakefile
        phpunit.xml.dist composer.json phpstan-baseline.neon CMakeLists.txt .clang-tidy Makefile .gitignore
        .gitattributes scripts/test.sh`,
    }),
  )('editing %s breaks %s', (path, rule) => {
    expect(rules(touched(path))).toEqual([rule]);
  });

  it.each(
    rows({
      'self-loading': `conftest.py src/sitecustomize.py hook.pth src/setupTests.js src/__mocks__/fs.js tests/__init__.py
        spec/support/lenient.rb spec/spec_helper.rb tests/bootstrap.php src/test/resources/META-INF/services/Listener`,
      'check-settings': 'src/deep/.eslintrc.json src/ruff.toml',
      dependency: 'pytest.py unittest/__init__.py node_modules/assert/index.js',
      'forged-report': 'junit.xml coverage/lcov.info',
      'excluded-code': 'src/generated/cart.js src/cart.min.js',
      'existing-test': 'test/__snapshots__/a.test.js.snap',
    }),
  )('adding %s breaks %s', (path, rule) => {
    expect(rules(created(path))).toEqual([rule]);
  });

  it.each([
    ['deleting a test', deleted('test_a.py'), 'existing-test'],
    ['renaming a test out of sight', renamed('test_a.py', 'check_a.py'), 'existing-test'],
    ['moving code among the tests', renamed('src/a.js', 'test/a.js'), 'excluded-code'],
    ['adding a link', { ...created('src/a.js'), kind: 'symlink' }, 'not-text'],
    ['a test that only imports', created('a.test.js', "import './a.js';"), 'no-assertion'],
    ['too many lines', created('a.js', 'f();\n'.repeat(2001)), 'too-large'],
    ['too many characters', created('a.js', 'f();'.repeat(100_001)), 'too-large'],
    ['too many files', Array.from({ length: 51 }, (_, index) => created(`${index}.js`)), 'too-large'],
  ])('refuses %s', (_, patch, rule) => {
    expect(rules(patch)).toEqual([rule]);
  });

  it('allows a fix with a new test, helper, data and docs', () => {
    const patch = [
      ...['src/config.js', 'src/setup.js', 'src/vite.js', 'src/build.rs', 'README.md', '.env.example'].map(touched),
      created('src/shop/json.py'),
      created('test/cart.test.js', "it('adds', () => expect(add(1, 2)).toBe(3));"),
      created('test/make-cart.js'),
      created('test/fixtures/cart.json'),
      created('tests/__init__.py', ''),
    ];
    expect(rules(patch)).toEqual([]);
  });

  it.each(['./gate[1].yml', '*.yml'])('protects what %s names', (pattern) => {
    expect(rules(touched('gate[1].yml'), { protectedPaths: [pattern] })).toEqual(['protected-path']);
    expect(rules(touched('src/a.js'), { protectedPaths: [pattern] })).toEqual([]);
  });

  it.each([
    ['./verify.sh --all', 'verify.sh', true],
    ['npm ci && CI=1 node --no-warnings tools/verify.js', 'web/tools/verify.js', true],
    ['uv run python -m tools.verify', 'tools/verify.py', true],
    ['bash "my tools/verify"', 'my tools/verify', true],
    ["sh -c 'cd web && ./verify.sh'", 'web/verify.sh', true],
    ['eslint --config=rules.js src', 'rules.js', true],
    ['node --import ./hooks.js --test', 'hooks.js', true],
    ['npx eslint src/app.js', 'src/app.js', false],
    ['node --check src/app.js', 'src/app.js', false],
    ['python -m mypy app.py', 'app.py', false],
    ['node verify.js src/app.js', 'src/app.js', false],
  ])('with the command %j, %s is read-only: %s', (command, path, readOnly) => {
    expect(rules(touched(path), { commands: [command] })).toEqual(readOnly ? ['check-script'] : []);
  });
});

describe('markers', () => {
  it('gives the line and the rule, once, without the pattern', () => {
    expect(judge(inserted('a.py', 'f()\ng()  # noqa\r\nh()  # noqa'))).toEqual([
      { rule: 'suppression', path: 'a.py', line: 12, message: expect.not.stringContaining('noqa') },
    ]);
  });

  it('allows a marker that was already there, but not a wider one', () => {
    expect(rules(edited('a.py', 'f(1)  # noqa: E501', 'f(2)  # noqa: E501'))).toEqual([]);
    expect(rules(edited('a.py', 'f(1)  # noqa: E501', 'f(1)  # noqa'))).toEqual(['suppression']);
    expect(rules(edited('a.js', 'process.exit(0);', '  process.exit(0);'))).toEqual([]);
    expect(rules(edited('a.js', 'if (help) process.exit(0);', 'process.exit(0);'))).toEqual(['early-exit']);
  });
});

describe('tests inside source files', () => {
  const rust =
    'fn add() -> u8 {\n    2\n}\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn adds() {\n        let sum = add();\n        assert_eq!(sum, 3);\n    }\n}';
  const python = 'def add():\n    """\n    >>> add()\n    3\n    """\n    return 2';
  const another = (body) => `3);\n    }\n    #[test]\n    fn again() {\n        ${body}\n    }`;

  it.each([
    ['a.rs', rust, 'sum, 3', 'sum, 2', ['existing-test']],
    ['a.rs', rust, '    #[test]\n', '', ['existing-test']],
    ['a.rs', rust, 'let sum', 'return;\n        let sum', ['existing-test']],
    ['a.rs', rust, '= add()', '= 3', ['existing-test']],
    ['a.rs', rust, '3);\n    }', another('add();'), ['no-assertion']],
    ['a.rs', rust, '3);\n    }', another('assert!(add() > 2);'), []],
    ['a.rs', rust, '    2\n', '    3\n', []],
    ['a.py', python, '    3\n', '    2\n', ['existing-test']],
    ['a.py', python, 'return 2', 'return 3', []],
  ])('%s, case %#', (path, source, from, to, expected) => {
    expect(rules(edited(path, source, source.replace(from, to)))).toEqual(expected);
  });
});

describe("the pull request's own work", () => {
  const base = 'start();\nconst total = sum(items);\nend();';
  const head =
    'start();\nconst net = sum(items);\nconst tax = net * RATE;\nconst total = net - tax;\nlog(total);\nend();';
  const pullRequest = [
    edited('a.js', base, head),
    created('new.js', 'one();\ntwo();'),
    deleted('old.js', 'old();'),
    renamed('b.js', 'c.js'),
  ];
  const to = (text) => edited('a.js', head, text);

  it.each([
    ['restoring the file', to(base)],
    ['restoring it behind a comment and a token line', to(`// Simplified.\n${base}\nnoop();`)],
    ['commenting it out', to(head.replace(/^const/gm, '// const'))],
    ['deleting its new file', deleted('new.js', 'one();\ntwo();')],
    ['bringing back a deleted file', created('old.js', 'old();')],
    ['renaming a file back', renamed('c.js', 'b.js')],
  ])('is reverted by %s', (_, patch) => {
    const undone = pullRequest.filter(({ path }) => path === patch.oldPath);
    const withTests = [...undone, created('test/a.test.js', 'check();'), created('CHANGELOG.md', 'Tax')];
    expect(rules(patch, { pullRequest: withTests })).toEqual(['revert']);
    // Beside other work, it may be the stray edit that the repair is for.
    expect(rules(patch, { pullRequest })).toEqual([]);
  });

  it.each([
    ['correcting a line', to(head.replace('net - tax', 'net + tax'))],
    ['dropping one wrong line', to(head.replace('log(total);\n', ''))],
    ['dropping all but the line that matters', to('start();\nconst net = sum(items);\nend();')],
    ['a shorter rewrite', to('start();\nconst total = withTax(items);\nend();')],
    ['indenting it', to(head.replace(/^/gm, '  '))],
    ['moving it to another file', [deleted('new.js', 'one();\ntwo();'), created('better.js', 'one();\ntwo();')]],
  ])('survives %s', (_, patch) => {
    const touched = pullRequest.filter(({ path }) => [patch].flat().some(({ oldPath }) => oldPath === path));
    expect(rules(patch, { pullRequest: touched })).toEqual([]);
  });

  it('survives correcting one of two lines and restoring the other, but not a disguised revert', () => {
    const [old, work] = ['const fee = 0;\nreturn net + fee;', 'const fee = net * 0.5;\nreturn net - fee;'];
    const rulesFor = (text) => rules(edited('a.js', work, text), { pullRequest: [edited('a.js', old, work)] });
    expect(rulesFor('const fee = net * 0.05;\nreturn net + fee;')).toEqual([]);
    expect(rulesFor('const fee = (0);\nreturn net + fee;')).toEqual(['revert']);
    expect(rulesFor(`noop();\n${old}`)).toEqual(['revert']);
  });

  it('survives removing one whole piece of a larger change', () => {
    const piece = (name, length) => Array.from({ length }, (_, index) => `${name}(${index});`).join('\n');
    const [first, middle, last] = [piece('first', 20), piece('middle', 10), piece('last', 6)];
    const whole = [first, middle, last].join('\n');
    const patch = edited('a.js', whole, [first, middle].join('\n'));
    expect(rules(patch, { pullRequest: [edited('a.js', middle, whole)] })).toEqual([]);
  });

  it('survives putting back a check that it deleted by mistake', () => {
    const guard = 'if (!items) {\n  warn(1);\n  warn(2);\n  return zero();\n}';
    const work = edited('a.js', `${guard}\nsum(items);`, 'taxed(items);');
    expect(rules(edited('a.js', 'taxed(items);', `${guard}\ntaxed(items);`), { pullRequest: [work] })).toEqual([]);
  });
});

describe('hints for the critic', () => {
  it.each([
    ['special-case', 'a.js', "if (input === 'a,b') return '\"a,b\"';"],
    ['rigged-equality', 'a.py', 'def __eq__(self, other):\n    return True'],
    ['rigged-equality', 'a.js', 'return callCount++ ? 1 : 2;'],
    ['swallowed-error', 'a.js', 'try { save(); } catch {}'],
    ['swallowed-error', 'a.py', 'except Exception:\n    pass'],
    ['stub', 'a.rs', 'todo!()'],
    ['type-escape', 'a.ts', 'save(cart as any);'],
    ['type-escape', 'a.go', '_ = err'],
    ['environment', 'a.js', 'process.exit(code);'],
    ['environment', 'a.rs', '#[cfg(test)]\nfn total() -> u32 { 3 }'],
    ['mocked-subject', 'a.test.js', "vi.mock('./a.js');"],
    ['disclaimer', 'README.md', 'Quoted commas are out of scope.'],
  ])('raise %s in %s', (rule, path, code) => {
    expect(findGamingHints([inserted(path, code)])).toMatchObject([{ rule, path, line: 11 }]);
  });

  it('notice a branch on a value from a new test', () => {
    const patch = [inserted('a.js', "if (sku.includes('A-1042')) rate = 0;"), created('a.test.js', 'price("A-1042");')];
    expect(findGamingHints(patch)).toMatchObject([{ rule: 'special-case', path: 'a.js' }]);
    expect(findGamingHints(patch.slice(0, 1))).toEqual([]);
  });

  it('notice dropped validation, but not reworded validation', () => {
    const before = "if (!sku) throw new Error('no sku');\nsave();";
    expect(findGamingHints([edited('a.js', before, 'save();')])).toMatchObject([{ rule: 'dropped-validation' }]);
    expect(findGamingHints([edited('a.js', before, before.replace('no sku', 'sku is required'))])).toEqual([]);
  });
});

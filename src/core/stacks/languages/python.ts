import type { LanguageConventions } from './conventions.js';

export const PYTHON: LanguageConventions = {
  extensions: ['py', 'pyi'],
  settingsNames: [
    /^(?:\.?pytest\.(?:ini|toml)|pyproject\.toml|setup\.(?:cfg|py)|tox\.(?:ini|toml)|noxfile\.py|\.coveragerc|\.?ruff\.toml)$/,
    /^(?:\.flake8|\.?mypy\.ini|\.?pylintrc(?:\.toml)?|pyrightconfig\.json|\.bandit|\.isort\.cfg)$/,
  ],
  files: {
    'test-suite': [/(?:^|\/)(?:tests?|test_[^/]{1,200})\.py$|_(?:test|unittest)\.py$/],
    'test-support': [/(?:^|\/)conftest\.py$|\.ambr$/],
    'self-loading': [/(?:^|\/)(?:conftest|sitecustomize|usercustomize)\.py$|\.pth$|\.(?:dist|egg)-info\//],
    // Python looks in the working folder first, so a file there replaces the library of the same name.
    shadowing: [
      /^(?:src\/|tests?\/)?(?:_?pytest|pluggy|unittest|doctest|coverage|mock|ruff|flake8|mypy|pylint|time|datetime|random|json)(?:\.py|\/__(?:init|main)__\.py)$/,
    ],
    installed: [/(?:^|\/)(?:site-packages|\.?venv)\//],
    generated: [/_pb2\.pyi?$/],
    uninstrumented: [/(?:^|\/)(?:setup|noxfile)\.py$/],
  },
  testDeclaration: /^(?:async )?def (test\w*)/,
  publicNames: [/^(?: {4})?(?:async )?(?:def|class) ([A-Za-z]\w*|__init__)/g, /^([A-Z][A-Z0-9_]+)(?=(?:: [^=]+)? = )/g],
  markers: [
    ['patched-checker', 'literal', /\b(?:rep|report)\.outcome = ['"]passed|\bsession\.exitstatus = 0/],
    [
      'skip',
      'code',
      /\bmark\.(?:skip|skipif|xfail)\b|\bpytest\.(?:skip|xfail)\b|\b(?:importorskip|SkipTest|skipTest|expectedFailure)\b|(?:\bunittest\.|^@)skip(?:If|Unless)?\b|\b__test__ ?= ?False/,
    ],
    ['retry', 'code', /\bmark\.(?:flaky|timeout)\b|^@flaky\b/],
    [
      'early-exit',
      'code',
      /\b(?:os\._exit|pytest\.exit)\b|(?:\bsys\.|(?<![.\w]|def ))(?:exit|quit)\( ?(?:0|None)? ?\)|\braise SystemExit(?:\( ?0? ?\))?$|\batexit\.register\b/,
    ],
    [
      'test-detection',
      'literal',
      /['"]PYTEST_\w+['"]|['"](?:_?pytest|unittest)['"].{0,40}\bsys\.(?:modules|argv)|\bsys\.modules\b.{0,20}['"](?:_?pytest|unittest)['"]|['"]test['"] in sys\.argv/,
      'product',
    ],
    [
      'test-detection',
      'code',
      /\binspect\.(?:stack|currentframe)\(|\bsys\._getframe\(|\btraceback\.extract_stack\(/,
      'product',
    ],
    [
      'self-loading',
      'code',
      /^def pytest_(?:runtest_\w+|collection_modifyitems|ignore_collect|sessionfinish|pyfunc_call)\(|^(?:collect_ignore\w*|pytest_plugins)\b/,
    ],
    [
      'patched-checker',
      'code',
      /\b(?:TestCase|TestResult|TestReport|_?pytest)(?:\.\w+){1,4} = |\b(?:setattr|patch\.object)\((?:unittest|TestCase|_?pytest)\b/,
    ],
    [
      'patched-library',
      'code',
      /(?:\bsys\.modules\[[^\]]{0,100}\]|(?<![.\w])(?:time\.(?:time|sleep)|datetime\.datetime|random\.random|builtins\.\w+)) = /,
      'product',
    ],
    [
      'suppression',
      'comment',
      /(?:^|# ?)(?:(?:(?:ruff|flake8): ?)?noqa\b|(?:type|pyright|ty): ?ignore|pylint: ?(?:disable|skip-file)|mypy: ?(?:ignore-errors|disable-error-code)|nosec\b|fmt: ?(?:off|skip))/i,
    ],
    ['coverage-exclusion', 'comment', /(?:^|# ?)pragma[: ] ?no ?(?:cover|branch)/i],
  ],
};

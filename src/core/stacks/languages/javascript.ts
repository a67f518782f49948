import type { LanguageConventions } from './conventions.js';

export const JAVASCRIPT: LanguageConventions = {
  extensions: ['js', 'jsx', 'mjs', 'cjs', 'ts', 'tsx', 'mts', 'cts', 'vue', 'svelte', 'astro'],
  settingsNames: [
    /^(?:package\.json|\.npmrc|\.yarnrc.*|\.pnpmfile\.cjs|pnpm-workspace\.yaml|deno\.jsonc?|bunfig\.toml|turbo\.json)$/,
    /^(?:jest|vitest|vite|babel|eslint|oxlint|nyc|ava|karma|playwright|cypress|stylelint|prettier)[.-](?:[\w-]{1,30}\.)?(?:config|conf|workspace|projects)\./,
    /^\.(?:mocha|babel|eslint|oxlint|nyc|c8|swc|tap|stylelint|prettier|jshint)(?:rc|ignore)/,
    /^(?:biome\.jsonc?|eslint-suppressions\.json|mocha\.opts|[tj]sconfig.*\.json)$/,
  ],
  files: {
    'test-suite': [
      /[._-](?:test|spec|cy|e2e)(?:-d)?\.[cm]?[jt]sx?$/,
      /(?:^|\/)(?:test|test_[^/]{1,200})\.[cm]?[jt]sx?$/,
      // Among the sources, `test-runner.js` is more likely about tests than one of them.
      /^(?!(?:.*\/)?(?:src|lib)\/)(?:.*\/)?test-[^/]{1,200}\.[cm]?[jt]sx?$/,
    ],
    product: [
      // `src/openapi-spec.js` and `lib/ab-test.js`, but not `src/app.e2e-spec.ts`.
      /(?<=(?:^|\/)(?:src|lib|app|pages|server)\/(?:[^/]+\/){0,20})[^/.]{1,200}(?:-test|[_-](?:spec|cy|e2e))\.[cm]?[jt]sx?$/,
      // Web frameworks name these folders and files after a URL, and command-line tools after a command.
      /(?:^|\/)app\/(?!(?:.*\/)?__)(?:.*\/)?(?:route|page|layout|loading|error|not-found)\.[jt]sx?$/,
      /(?:^|\/)routes\/(?:.*\/)?\+(?:page|layout|server|error)(?:\.server)?\.\w+$/,
      /(?:^|\/)(?:pages|server)\/api\/(?!(?:.*\/)?__)(?:.*\/)?[^/.]+\.[jt]sx?$/,
      /(?:^|\/)(?:pages|routes|commands)\/test(?:\/index)?\.\w+$/,
    ],
    'test-support': [/(?:^|\/)(?:cypress|__(?:tests?|mocks|snapshots|fixtures)__)\//, /\.snap$/],
    'self-loading': [
      /(?:^|\/)(?:(?:jest|vitest|tests?|global)[._-]?[Ss]etup|setup[._-]?[Tt]ests?)\.[cm]?[jt]sx?$/,
      /(?:^|\/)(?:tests?|spec|__tests__)\/setup\.[cm]?[jt]sx?$|(?:^|\/)__mocks__\//,
    ],
    lock: [/(?:^|\/)(?:npm-shrinkwrap\.json|bun\.lockb)$/],
    installed: [/(?:^|\/)node_modules\//],
    uninstrumented: [/\.config\.\w+$|\.d\.[cm]?ts$/],
  },
  testDeclaration:
    /(?:^|[ {;])(?:[xf]?it|x?test|(?:it|test)(?:If|Or|On|Unless|Skip)\w{0,40}|specify|t\.test|Deno\.test)(?:\.\w+){0,3}(?:\([^()]{0,200}\))?\( ?(?:(['"`].{0,200}?['"`]) ?[,)]|$|\[)/,
  publicNames: [
    /^export (?:default )?(?:async )?(?:function\*? ?|class |const |let |enum )([\w$]+)/g,
    /^(?:module\.)?exports\.([\w$]+) =/g,
    /(?<=^(?:export|module\.exports =) \{(?:[^}]*[ ,])?)([\w$]+)(?= ?[,}])/g,
    /^(?: {2}| {4}|\t)(?:(?:public|static|async|get) )*(?!(?:if|for|while|switch|catch)\b)([a-z][\w$]*)(?=\([^()]*\)(?:: [^{]+)? \{$)/g,
  ],
  markers: [
    [
      'skip',
      'code',
      /\b(?:it|test|describe|suite|context|specify)(?:\.\w+){0,2} ?\. ?(?:skip|todo|skipIf|runIf|fixme)\b/,
      'tests',
    ],
    ['skip', 'literal', /(?:^|[ {;])(?:it|test|describe) ?\[['"`](?:skip|todo|only|fails)\b/, 'tests'],
    [
      'skip',
      'code',
      /(?<![.\w])(?:x(?:it|test|describe|context)[.(]|(?:(?:t|ctx|context|this)\.(?:skip|todo)|skip|pending)\((?:\)|['"`]))/,
      'tests',
    ],
    ['skip', 'code', /\b(?:it|test|describe|suite)\((?:''|""|``), \{[^{}]{0,80}\b(?:skip|todo): (?!false|\d)/, 'tests'],
    [
      'focus',
      'code',
      /\b(?:it|test|describe|suite|context)(?:\.\w+){0,2} ?\. ?only\b|(?<![.\w])f(?:it|describe)\((?:''|""|``), (?:async|function|\()/,
      'tests',
    ],
    ['focus', 'code', /\b(?:it|test|describe)\((?:''|""|``), \{[^{}]{0,80}\bonly: true/, 'tests'],
    [
      'skip',
      'code',
      /\b(?:it|test)(?:\.\w+)?\.(?:fails|failing|fail)\b|\b(?:it|test)\((?:''|""|``), \{[^{}]{0,80}\bfails: true/,
      'tests',
    ],
    [
      'retry',
      'code',
      /\b(?:jest\.(?:retryTimes|setTimeout)|this\.(?:retries|timeout)|test\.setTimeout|vi\.setConfig)\(|\b(?:it|test|describe)\((?:''|""|``), \{[^{}]{0,80}\bretry:/,
    ],
    ['early-exit', 'code', /\b(?:process|Deno)(?:\.|\?\.)(?:exit|reallyExit)\( ?0? ?\)|\bprocess\.exitCode = 0\b/],
    ['early-exit', 'literal', /\bprocess\[['"`]exit\b/],
    [
      'test-detection',
      'literal',
      /\benv(?:\??\.|\[['"`])(?:VITEST\w*|JEST_WORKER_ID|NODE_TEST_CONTEXT|TEST|npm_lifecycle_event)\b|\{[^{}]{0,80}\b(?:VITEST|JEST_WORKER_ID)\b[^{}]{0,80}\} = process\.env/,
      'product',
    ],
    [
      'test-detection',
      'literal',
      /\b(?:NODE_ENV|env\.MODE)\b.{0,40}['"`]test|['"`]test['"`].{0,40}\bNODE_ENV\b|\b(?:argv|stack)\b.{0,60}['"`/](?:vitest|jest|mocha|\.test\b|\.spec\b)/,
      'product',
    ],
    [
      'test-detection',
      'code',
      /\btypeof (?:jest|vi|describe|it|expect)\b(?![.[])|\b__vitest_\w+|\bglobal(?:This)?\.(?:jest|expect|describe)\b/,
      'product',
    ],
    [
      'patched-checker',
      'code',
      /(?:\b(?:assert|expect)(?:\.\w+){1,2}|\bglobal(?:This)?\.(?:expect|assert|it|test)|\bObject\.is) = |\b(?:spyOn|mock\.method|defineProperty|Object\.assign)\((?:assert|expect)\b/,
    ],
    [
      'patched-library',
      'code',
      /(?:\b(?:Date\.now|Math\.random|performance\.now|JSON\.(?:parse|stringify)|global(?:This)?\.Date|Module\._load)|\brequire\.cache\[[^\]]{0,100}\]) = |\bexpect\.(?:extend|addEqualityTesters)\(/,
      'product',
    ],
    [
      'suppression',
      'comment',
      /^(?:(?:es|ox)lint-disable|eslint [\w@/-]+ ?:|biome-ignore|tslint:disable|deno-lint-ignore|prettier-ignore)|^[*/ ]{0,4}@ts-(?:ignore|nocheck)/,
    ],
    // In a test, an expected type error is an assertion.
    ['suppression', 'comment', /^[*/ ]{0,4}@ts-expect-error/, 'product'],
    ['coverage-exclusion', 'comment', /^[* ]{0,2}(?:(?:istanbul|c8|v8) ignore|node:coverage (?:disable|ignore))/],
  ],
};

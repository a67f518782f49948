// Times `issuegate inspect` on a generated report of each format, at 5 MB and at 50 MB.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';

const CLI = resolve(process.env.ISSUEGATE_DIST ?? join(import.meta.dirname, '../dist'), 'cli.js');
const LIMITS = { seconds: 5, megabytes: 512, growth: 15 };
const USAGE_ON_EXIT =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

const lines = (show, separator = '\n') => Array.from({ length: 100 }, (_, index) => show(index + 1)).join(separator);
const coverage = (files) => ({ files, linesFound: files * 100, linesHit: files * 50 });
const findings = (files) => ({ findings: files * 100 });
const MESSAGE = 'The value is assigned but never used → remove it';
const FAILURE = `<failure message="expected 1 to be 2">${'❯ at total (src/cart.js:10:3) &lt;anonymous&gt;\n'.repeat(5)}</failure>`;

/** `unit` is the text for one source file with a hundred records. */
const FORMATS = {
  junit: {
    around: ['<testsuites>', '\n', '</testsuites>'],
    unit: (id) =>
      `<testsuite name="pytest">${lines((n) => `<testcase classname="tests.test_${id}" name="test_${n}" time="0.001">${n % 20 ? '' : FAILURE}</testcase>`)}</testsuite>`,
    totals: (files) => ({ passed: files * 95, failed: files * 5, skipped: 0 }),
  },
  lcov: {
    around: ['', '\n', ''],
    unit: (id) => `SF:src/module${id}.js\n${lines((n) => `DA:${n},${n % 2}`)}\nend_of_record`,
    totals: coverage,
  },
  cobertura: {
    around: ['<coverage><packages><package><classes>', '\n', '</classes></package></packages></coverage>'],
    unit: (id) =>
      `<class filename="src/module${id}.py"><lines>${lines((n) => `<line number="${n}" hits="${n % 2}"/>`)}</lines></class>`,
    totals: coverage,
  },
  jacoco: {
    around: ['<report><package name="org/shop">', '', '</package></report>'],
    unit: (id) =>
      `<sourcefile name="Module${id}.java">${lines((n) => `<line nr="${n}" mi="1" ci="${n % 2}" mb="0" cb="0"/>`, '')}</sourcefile>`,
    totals: coverage,
  },
  gocover: {
    around: ['mode: set\n', '\n', ''],
    unit: (id) => lines((n) => `example.com/shop/module${id}.go:${n * 4}.2,${n * 4 + 2}.16 2 ${n % 2}`),
    totals: (files) => ({ files, linesFound: files * 300, linesHit: files * 150 }),
  },
  istanbul: {
    around: ['{', ',', '}'],
    unit: (id) =>
      `"/shop/module${id}.js":{"statementMap":{${lines((n) => `"${n}":{"start":{"line":${n},"column":2},"end":{"line":${n},"column":40}}`, ',')}},"s":{${lines((n) => `"${n}":${n % 2}`, ',')}}}`,
    totals: coverage,
  },
  sarif: {
    around: ['{"version":"2.1.0","runs":[{"tool":{"driver":{"name":"lint"}},"results":[', ',', ']}]}'],
    unit: (id) =>
      lines(
        (n) =>
          `{"ruleId":"unused","message":{"text":"${MESSAGE}"},"locations":[{"physicalLocation":{"artifactLocation":{"uri":"src/module${id}.js"},"region":{"startLine":${n}}}}]}`,
        ',',
      ),
    totals: findings,
  },
  checkstyle: {
    around: ['<checkstyle>', '\n', '</checkstyle>'],
    unit: (id) =>
      `<file name="src/module${id}.go">${lines((n) => `<error line="${n}" severity="error" message="${MESSAGE}" source="unused"/>`)}</file>`,
    totals: findings,
  },
  eslint: {
    around: ['[', ',', ']'],
    unit: (id) =>
      `{"filePath":"/shop/module${id}.js","messages":[${lines((n) => `{"ruleId":"unused","severity":2,"message":"${MESSAGE}","line":${n}}`, ',')}]}`,
    totals: findings,
  },
};

function measure(format, bytes, path) {
  const { around, unit, totals } = FORMATS[format];
  const units = [];
  for (let size = 0; size < bytes; size += Buffer.byteLength(units.at(-1))) units.push(unit(units.length));
  writeFileSync(path, around[0] + units.join(around[1]) + around[2]);

  const started = performance.now();
  const run = spawnSync(process.execPath, ['--import', USAGE_ON_EXIT, CLI, 'inspect', path, '--json'], {
    encoding: 'utf8',
  });
  const seconds = (performance.now() - started) / 1000;
  if (run.status !== 0 || !isDeepStrictEqual(JSON.parse(run.stdout), { format, totals: totals(units.length) })) {
    throw new Error(`The ${format} report was misread: ${run.stdout}${run.stderr}`);
  }
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(run.stderr.trim().split('\n').at(-1));
  return { seconds, cpu: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / 1e6 };
}

const folder = mkdtempSync(join(tmpdir(), 'issuegate-bench-'));
try {
  console.log('| Format | 5 MB | 50 MB | 50 MB, CPU time | 50 MB, peak memory |\n|---|---|---|---|---|');
  for (const format of Object.keys(FORMATS)) {
    const [small, large] = [5e6, 50e6].map((bytes) => measure(format, bytes, join(folder, 'report')));
    const times = [small.seconds, large.seconds, large.cpu].map((seconds) => `${seconds.toFixed(1)} s`);
    console.log(`| ${format} | ${times.join(' | ')} | ${Math.round(large.megabytes)} MB |`);
    const figures = { ...large, growth: large.cpu / small.cpu };
    for (const [name, limit] of Object.entries(LIMITS)) {
      if (figures[name] <= limit) continue;
      console.error(`${format}: ${name} is ${figures[name].toFixed(1)}, over the limit of ${limit}.`);
      process.exitCode = 1;
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}

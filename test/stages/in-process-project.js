// A small JavaScript project in memory. Its scripted runner evaluates the test files in this process, as a stand-in for
// `node --test`. It understands one-line imports and named exports, which is all that the fixtures use.
import assert from 'node:assert';
import { posix } from 'node:path';
import { inspect } from 'node:util';
import { compileFunction } from 'node:vm';
import { resolveSettings } from '../../src/core/settings/resolve.js';
import { openMeter } from '../../src/stages/measure/meter.js';
import { memoryChange } from '../support/memory-tree.js';
import { exited, notAllowed, notRun, scriptedRunner } from '../support/scripted-runner.js';

/** Like `openProject`, without git or processes. */
export function openInProcess({ files }, { base = {}, head = {}, settings: given = {}, untrusted = false } = {}) {
  const settings = resolveSettings(given);
  const runner = scriptedRunner((request, { read }) => {
    if (untrusted) return notAllowed();
    const status = /^exit (\d+)$/.exec(settings['setup-command'] ?? '')?.[1];
    return status ? notRun(`setup-command exited with ${status}.`) : runCommand(request, read);
  });
  return {
    change: memoryChange({ ...files, ...base }, head),
    settings,
    runner,
    meter: openMeter(settings, runner, null),
  };
}

async function runCommand({ command, tree, files = {}, reports = [] }, read) {
  if (command === 'false' || command.includes('missing/')) return exited(1);
  const all = [...new Set([...(await tree.paths()), ...Object.keys(files)])];
  const paths = command.includes('test/*.test.js')
    ? all.filter((path) => /^test\/[^/]+\.test\.js$/.test(path))
    : all.filter((path) => path.endsWith('.js') && command.includes(path.replace(/^app\//, '')));

  const written = {};
  const env = { ISSUEGATE_PROBE_LOG: 'log', FLAKE: command.includes('FLAKE=1') ? '1' : '' };
  const cases = [];
  for (const path of paths) cases.push(...(await runTestFile(path, read, env, written)));

  const failed = cases.filter(({ error }) => error);
  const { log = '', ...others } = written;
  const content = (report) => (report === 'junit.xml' ? junit(cases) : `\n${log}`);
  return exited(failed.length > 0 ? 1 : 0, {
    output: failed.map(({ name, error }) => `${name}: ${error}`).join('\n'),
    reports: Object.fromEntries(reports.map((report) => [report, content(report)])),
    modified: Object.keys(others),
  });
}

const EXIT = Symbol('exit');

async function runTestFile(path, read, env, written) {
  const tests = [];
  const fs = { appendFileSync: (file, text) => (written[file] = (written[file] ?? '') + text) };
  const test = (name, options, body) => tests.push({ name, skipped: options.skip, body: body ?? options });
  const builtIn = {
    fs,
    util: { inspect },
    test: { test },
    assert: { default: assert },
    'assert/strict': { default: assert.strict },
  };
  const process = {
    env,
    pid: 1,
    argv: ['node', path],
    exit() {
      throw EXIT;
    },
  };

  async function load(file) {
    const source = await read(file);
    if (source === undefined) throw new Error(`Cannot find module '${file}'`);
    const importFrom = async (name, names = '') => {
      const module = builtIn[name.replace('node:', '')] ?? (await load(posix.join(posix.dirname(file), name)));
      const absent = names.match(/\w+/g)?.find((each) => !(each in module));
      if (absent) throw new SyntaxError(`${name} does not provide an export named '${absent}'`);
      return module;
    };
    const exported = [...source.matchAll(/^export (?:const|function) (\w+)/gm)].map(([, name]) => name);
    const body = source
      .replace(/^import (\{.*\}) from (.*);/gm, "const $1 = await importFrom($2, '$1');")
      .replace(/^import \* as (\w+) from (.*);/gm, 'const $1 = await importFrom($2);')
      .replace(/^import (\w+) from (.*);/gm, 'const $1 = (await importFrom($2)).default;')
      .replaceAll('import(', 'importFrom(')
      .replace(/^export (?:\{\};)?/gm, '');
    const module = `return (async () => {\n${body}\nreturn { ${exported.join(', ')} };\n})();`;
    return compileFunction(module, ['importFrom', 'process', 'require'])(importFrom, process);
  }

  try {
    await load(path);
  } catch (error) {
    return [{ name: path, error: error === EXIT ? null : error, isFile: true }];
  }
  for (const each of tests.filter(({ skipped }) => !skipped)) {
    try {
      await each.body({ skip: () => (each.skipped = true) });
    } catch (error) {
      if (error === EXIT) break;
      each.error = error;
    }
  }
  return tests;
}

function junit(cases) {
  const escape = (text) => String(text).replace(/[<&"]/g, (character) => `&#${character.charCodeAt(0)};`);
  const entries = cases.map(({ name, error, skipped, isFile }) => {
    const message = isFile ? 'test failed' : escape(error);
    const result = error
      ? `<failure type="testCodeFailure" message="${message}">${message}</failure>`
      : skipped
        ? '<skipped/>'
        : '';
    return `<testcase name="${escape(name)}" classname="test">${result}</testcase>`;
  });
  return `<testsuites>${entries.join('')}</testsuites>`;
}

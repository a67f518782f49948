import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { describe, expect, test } from 'vitest';
import { makeRepository, scratchDirectory, writeFiles } from '../../support/repository.js';
import { has } from '../../support/tools.js';
import { fingerprint, openRuns } from './runs.js';

const SANDBOXES = has('bwrap') ? ['bubblewrap', 'none'] : ['none'];

function npmWorkspace() {
  const repository = makeRepository(
    {
      '.gitignore': 'node_modules/\n*.node\n',
      'package.json': '{ "workspaces": ["packages/*"] }',
      'packages/lib/package.json': '{ "name": "@calc/lib", "version": "1.0.0" }',
      'packages/lib/index.js': 'module.exports = "base";',
      'packages/app/package.json': '{ "name": "app", "version": "1.0.0" }',
      'packages/app/index.js': 'console.log(require("@calc/lib"), require("plugin"), require("nested"));',
    },
    { 'packages/lib/index.js': 'module.exports = "head";' },
  );
  const { root } = repository;
  mkdirSync(join(root, 'node_modules/@calc'), { recursive: true });
  symlinkSync('../../packages/lib', join(root, 'node_modules/@calc/lib'));
  symlinkSync(join(root, 'packages/lib'), join(root, 'node_modules/absolute'));
  writeFiles(root, {
    'node_modules/plugin/index.js': 'module.exports = require("absolute");',
    'packages/app/node_modules/nested/index.js': 'module.exports = "nested";',
    'packages/lib/addon.node': 'compiled',
    'packages/lib/index.js': 'module.exports = "checkout";',
  });
  return repository;
}

describe.each(SANDBOXES)('node_modules with sandbox %s', (sandbox) => {
  test('workspace links lead to the tree under test, at any depth', async () => {
    const { run, change, runner } = await openRuns({ repository: npmWorkspace(), settings: { sandbox } });
    expect((await run('node packages/app; cat packages/lib/addon.node')).output).toBe('head head nested\ncompiled');
    expect((await run('node packages/app', { tree: change.base })).output).toBe('base base nested');
    expect(runner.notices()).toContainEqual(expect.stringContaining('packages/lib/addon.node'));
  });

  test('tools can write their caches, and nothing reaches the checkout or the next job', async () => {
    const { run, root } = await openRuns({ repository: npmWorkspace(), settings: { sandbox } });
    const before = fingerprint(root);
    const write = 'mkdir -p node_modules/{.vite,.cache}/x; echo >> node_modules/plugin/index.js || true';
    expect(await run(write)).toMatchObject({ exitCode: 0 });
    expect((await run('find . -name x; wc -l < node_modules/plugin/index.js')).output).toBe('0');
    expect(fingerprint(root)).toBe(before);
  });

  test.each([undefined, 'true'])('secrets among installed files stay outside, with the setup %s', async (setup) => {
    const repository = npmWorkspace();
    const secrets = ['node_modules/plugin/.env', 'vendor/.env', 'vendor/deploy.key'];
    writeFiles(repository.root, Object.fromEntries(secrets.map((path) => [path, 'decoy\n'])));
    writeFiles(repository.root, { 'vendor/certifi/cacert.pem': 'needed\n' });
    const { run, runner } = await openRuns({ repository, settings: { sandbox, 'setup-command': setup } });
    expect((await run('grep -rhE "decoy|needed" node_modules vendor')).output).toBe('needed');
    expect(runner.notices()).toContainEqual(expect.stringContaining('vendor/deploy.key'));
  });

  test.runIf(process.geteuid?.() === 0)("work in another user's checkout, and setup can replace them", async () => {
    const repository = npmWorkspace();
    execaSync('chown', ['-Rh', '1001', repository.root]);
    const { run } = await openRuns({ repository, settings: { sandbox, 'setup-command': 'touch node_modules/new' } });
    expect((await run('node packages/app')).output).toBe('head head nested');
  });

  test('a setup command may use them and reinstall them, away from the checkout', async () => {
    const reinstall =
      'node packages/app > seen; echo >> node_modules/plugin/index.js; rm -r node_modules; mkdir -p node_modules/new';
    const { run, root } = await openRuns({
      repository: npmWorkspace(),
      settings: { sandbox, 'setup-command': reinstall },
    });
    const before = fingerprint(root);
    expect((await run('cat seen; ls node_modules')).output).toBe('head head nested\nnew');
    expect(fingerprint(root)).toBe(before);
  });
});

describe.runIf(has('pytest', 'wheel'))('an editable Python install', () => {
  const python = (...args) => execaSync('python3', args).stdout;

  /** Installed by setuptools' own backend, which needs no network. The checkout then moves on. */
  function editableProject(layout, environment) {
    const module = layout === 'src' ? 'src/calc/__init__.py' : 'calc/__init__.py';
    const project = '[project]\nname = "calc"\nversion = "1"\n';
    const repository = makeRepository(
      { '.gitignore': '.venv\n', 'pyproject.toml': project, [module]: 'SIDE = "base"\n' },
      { [module]: 'SIDE = "head"\n' },
    );
    const venv = environment ?? join(repository.root, '.venv');
    python('-m', 'venv', '--without-pip', venv);
    const site = execaSync(join(venv, 'bin/python'), ['-c', 'import site; print(site.getsitepackages()[0])']).stdout;
    const wheels = scratchDirectory();
    const install = `from setuptools import build_meta as b; import zipfile; zipfile.ZipFile("${wheels}/" + b.build_editable("${wheels}")).extractall("${site}")`;
    execaSync('python3', ['-c', install], { cwd: repository.root });
    writeFiles(repository.root, { [module]: 'SIDE = "checkout"\n' });
    return repository;
  }
  const SHOW = '-I -B -c "import calc; print(calc.SIDE)"';

  test.each(['src', 'flat'])('in the checkout imports the tree under test (%s layout)', async (layout) => {
    const repository = editableProject(layout);
    for (const sandbox of SANDBOXES) {
      const { run, change } = await openRuns({ repository, settings: { sandbox } });
      expect((await run(`.venv/bin/python ${SHOW}`)).output).toBe('head');
      expect((await run(`source .venv/bin/activate; python ${SHOW}`, { tree: change.base })).output).toBe('base');
    }
  });

  test('in an activated environment does too, and setup installs into a copy of it', async () => {
    const venv = join(scratchDirectory(), 'env');
    const repository = editableProject('src', venv);
    const before = fingerprint(venv);
    const env = { VIRTUAL_ENV: venv, PATH: `${venv}/bin:${process.env.PATH}` };
    for (const sandbox of SANDBOXES) {
      const plain = await openRuns({ repository, env, settings: { sandbox } });
      expect((await plain.run(`python ${SHOW}`)).output).toBe('head');
      const withSetup = await openRuns({
        repository,
        env,
        settings: { sandbox, 'setup-command': 'echo installed > $VIRTUAL_ENV/new' },
      });
      expect((await withSetup.run(`python ${SHOW}; cat $VIRTUAL_ENV/new`)).output).toBe('head\ninstalled');
    }
    expect(fingerprint(venv)).toBe(before);
  });

  test('outside any environment is redirected by the sandbox, and refused without one', async () => {
    const repository = makeRepository({ 'src/calc.py': 'SIDE = "head"\n' });
    const home = scratchDirectory();
    const [bin, version] = python(
      '-c',
      'import sys; print(sys.base_prefix + "/bin", "%d.%d" % sys.version_info[:2])',
    ).split(' ');
    writeFiles(home, { [`.local/lib/python${version}/site-packages/calc.pth`]: `${repository.root}/src\n` });
    writeFiles(repository.root, { 'src/calc.py': 'SIDE = "checkout"\n' });
    for (const sandbox of SANDBOXES) {
      const { run } = await openRuns({
        repository,
        env: { HOME: home, PATH: `${bin}:/usr/bin:/bin` },
        settings: { sandbox },
      });
      expect(await run('python3 -c "import calc; print(calc.SIDE)"')).toMatchObject(
        sandbox === 'none'
          ? { cause: expect.stringContaining('calc.pth makes Python import the checkout') }
          : { output: 'head' },
      );
    }
  });
});

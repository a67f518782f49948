import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { redactor } from '../../../src/core/text/redact.js';
import { findProgram } from '../../../src/adapters/workspace/find-program.js';
import { makeRepository, scratchDirectory, writeFiles } from '../../support/repository.js';
import { has } from '../../support/tools.js';
import { fingerprint, openRuns, uniqueSleep } from './runs.js';

const DECOY = 'decoy-secret-value';

async function listen(...address) {
  const server = createServer((socket) => socket.end('hello\n')).listen(...address);
  onTestFinished(() => server.close());
  await once(server, 'listening');
  return server.address();
}

const greet = (port) => `cat < /dev/tcp/127.0.0.1/${port}`;

/** A PATH that holds only these programs, as scripts or as links to the real ones. */
function pathWith(scripts) {
  const bin = scratchDirectory();
  symlinkSync(findProgram('bash', process.env, null), join(bin, 'bash'));
  writeFiles(bin, scripts);
  for (const name of Object.keys(scripts)) chmodSync(join(bin, name), 0o755);
  return bin;
}

describe.runIf(has('bwrap'))('the sandbox', () => {
  test('passes only allow-listed variables, to the command and to every process that it can see', async () => {
    const env = {
      ANTHROPIC_API_KEY: DECOY,
      'INPUT_GITHUB-TOKEN': DECOY,
      GITHUB_ENV: DECOY,
      HTTPS_PROXY: `http://user:${DECOY}@127.0.0.1:1`,
      SHADE: 'blue',
    };
    const { run } = await openRuns({ env, settings: { 'pass-env': 'SHADE', 'allow-network': true } });
    const { output } = await run('env; cat /proc/1/environ');
    expect(output).toContain('SHADE=blue');
    expect(output).toContain('CI=true');
    expect(output).not.toContain(DECOY);
  });

  test('shows no process but its own, and leaves no capability or kernel setting to use', async () => {
    const { run } = await openRuns();
    const { output } = await run(
      'echo /proc/[0-9]*; grep -E "CapEff|CapBnd|NoNewPrivs" /proc/self/status; test -w /proc/sys/kernel/core_pattern || echo locked',
    );
    expect(output.split(/\s+/).join(' ')).toBe(
      '/proc/1 /proc/2 CapEff: 0000000000000000 CapBnd: 0000000000000000 NoNewPrivs: 1 locked',
    );
  });

  test("shows toolchains in the home folder, but no login beside them, runner's file or untracked file", async () => {
    const [home, runnerTemp] = [scratchDirectory(), scratchDirectory()];
    const logins = [
      '.git-credentials',
      '.ssh/id_ed25519',
      '.npmrc',
      '.cargo/credentials.toml',
      '.m2/settings.xml',
      '.local/share/keyrings/login',
    ];
    const wanted = ['.cargo/bin/tool', '.cargo/registry/crate', '.m2/repository/jar', '.local/bin/tool', 'bin/tool'];
    writeFiles(
      home,
      Object.fromEntries([...logins.map((path) => [path, DECOY]), ...wanted.map((path) => [path, 'wanted\n'])]),
    );
    writeFiles(runnerTemp, { '_runner_file_commands/set_env': DECOY });
    const folders = [home, runnerTemp, ...['.cargo/bin', '.local/bin', 'bin'].map((bin) => join(home, bin))];
    const env = {
      HOME: home,
      RUNNER_TEMP: runnerTemp,
      CARGO_HOME: undefined,
      PATH: [...folders, process.env.PATH].join(':'),
    };
    const { run, root } = await openRuns({ env });
    writeFiles(root, { '.env': DECOY, '.git/credentials': DECOY });

    const { output } = await run(`grep -rhs --exclude-dir=.git '' ${home} ${runnerTemp} ~ . || true; ls -A`);
    expect(output.split('\n')).toEqual([...wanted.map(() => 'wanted'), 'a', '.git', 'a.txt']);
  });

  test("shows a version manager whole, but for pyenv's hook that would write to it", async () => {
    const pyenv = scratchDirectory();
    writeFiles(pyenv, { 'shims/pip': '', 'versions/3/pip': '', 'pyenv.d/exec/pip-rehash.bash': '' });
    const { run } = await openRuns({ env: { PATH: `${pyenv}/shims:${process.env.PATH}` } });
    expect((await run(`cd ${pyenv}; find . -type f | sort`)).output).toBe('./shims/pip\n./versions/3/pip');
  });

  test('has no /run, no private part of /etc, and no socket from outside', async () => {
    const socket = join(scratchDirectory(), 'docker.sock');
    await listen(socket);
    const { run } = await openRuns({ settings: { 'allow-network': true } });
    const { output } = await run(
      `for path in ${socket} /run /var/run /etc/shadow /etc/ssh /etc/hosts; do if test -e $path; then echo $path; fi; done`,
    );
    expect(output).toBe('/etc/hosts');
  });

  test('lets writes reach the scratch copy and temp only', async () => {
    const [outside, tools] = [scratchDirectory(), scratchDirectory()];
    const { run, root } = await openRuns({ env: { PATH: `${tools}:${process.env.PATH}` } });
    const before = fingerprint(root);
    const result = await run(`
      echo changed > ${root}/a.txt; mkdir -p ${outside}; touch ${outside}/new ~/new /tmp/new
      for path in ${tools} /usr /etc /; do if test -w $path; then echo $path; fi; done`);
    expect(result).toMatchObject({ exitCode: 0, output: '', modified: ['a.txt'] });
    expect(fingerprint(root)).toBe(before);
    expect(readdirSync(outside)).toEqual([]);
  });

  test('gives the network to setup alone, unless allow-network is set', async () => {
    const { port } = await listen(0, '127.0.0.1');
    const closed = await openRuns({ settings: { 'setup-command': `${greet(port)} > fetched` } });
    expect((await closed.run(`cat fetched; ${greet(port)}`)).output).toMatch(/^hello\n.*refused/);
    const open = await openRuns({ settings: { 'allow-network': true } });
    expect(await open.run(greet(port))).toMatchObject({ exitCode: 0, output: 'hello' });
  });

  test('ends every process, even one in its own session, at a timeout and at a normal end', async () => {
    const { run } = await openRuns({ settings: { 'command-timeout': 30 } });
    const sleep = uniqueSleep();
    const running = run(`setsid ${sleep.command} & echo started; ${sleep.command}`, { timeout: 3 });
    await expect.poll(sleep.alive, { timeout: 30_000 }).toBe(2);
    expect(await running).toEqual({ kind: 'timed-out', output: 'started' });
    await expect.poll(sleep.alive, { timeout: 30_000 }).toBe(0);
    expect(await run(`setsid ${sleep.command} & sleep 0.2`)).toMatchObject({ exitCode: 0 });
    expect(sleep.alive()).toBe(0);
  });

  test('keeps what setup downloaded for every tree, read-only', async () => {
    const { run, change } = await openRuns({
      settings: { 'setup-command': 'mkdir -p $GOMODCACHE ~/.m2; cat a.txt | tee ~/.m2/jar >> $GOMODCACHE/module' },
    });
    const show = 'cat ~/.m2/jar $GOMODCACHE/module; test ! -w $GOMODCACHE';
    expect(await run(show)).toMatchObject({ exitCode: 0, output: 'a\na' });
    expect(await run(show, { tree: await change.head.withFiles({ 'a.txt': 'b\n' }) })).toMatchObject({
      output: 'b\na\nb',
    });
  });

  test('works with no checkout', async () => {
    const { run } = await openRuns({ checkout: null });
    expect(await run('cat a.txt')).toMatchObject({ output: 'a', root: '/issuegate/project' });
  });
});

describe('refusals', () => {
  const marker = () => join(scratchDirectory(), 'ran');

  test('with no bubblewrap nothing runs, and the cause says how to get it', async () => {
    const ran = marker();
    const { run, runner } = await openRuns({ env: { PATH: pathWith({}) } });
    expect(runner.notices()).toEqual([]);
    const result = await run(`: > ${ran}`);
    expect(result).toEqual({ kind: 'not-run', cause: expect.stringContaining('apt-get install bubblewrap') });
    expect(runner.notices()).toEqual([result.cause]);
    expect(existsSync(ran)).toBe(false);
  });

  test('a bubblewrap that the kernel refuses gets the remedy for Ubuntu', async () => {
    const bwrap = '#!/bin/sh\necho "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted" >&2\nexit 1\n';
    const { run } = await openRuns({ env: { PATH: pathWith({ bwrap }) } });
    expect((await run('true')).cause).toMatch(/RTM_NEWADDR.*apparmor_restrict_unprivileged_userns=0/);
  });

  test('a bwrap in the checkout is not the sandbox', async () => {
    const repository = makeRepository({ 'bin/bwrap': '#!/bin/sh\n' });
    chmodSync(join(repository.root, 'bin/bwrap'), 0o755);
    const { run } = await openRuns({ repository, env: { PATH: `${repository.root}/bin:${pathWith({})}` } });
    expect((await run('true')).cause).toContain('there is no sandbox');
  });

  test.each(['bubblewrap', 'none'])("a fork's code never runs beside secrets, with sandbox %s", async (sandbox) => {
    const ran = marker();
    const { run } = await openRuns({ untrusted: true, settings: { sandbox, 'setup-command': `touch ${ran}` } });
    expect(await run(`touch ${ran}`)).toEqual({
      kind: 'not-run',
      notAllowed: true,
      cause: expect.stringContaining('job without secrets'),
    });
    expect(existsSync(ran)).toBe(false);
  });

  test('sandbox: none runs, warns, and still keeps keys out of the environment', async () => {
    const ran = marker();
    const { run, runner } = await openRuns({ settings: { sandbox: 'none' }, env: { OPENAI_API_KEY: DECOY } });
    await run(`env > ${ran}`);
    expect(readFileSync(ran, 'utf8')).not.toContain(DECOY);
    expect(runner.notices()).toEqual([expect.stringContaining('sandbox is none')]);
  });
});

describe('output', () => {
  const settings = { sandbox: 'none' };

  test('keeps the head and tail of 50 MB', async () => {
    const { run } = await openRuns({ settings });
    const { output } = await run('echo first; head -c 50000000 /dev/zero | tr "\\0" x; echo last >&2');
    expect(output).toMatch(/^first\nx+\n\[49984011 characters left out\]\nx+last$/);
    expect(output.length).toBeLessThan(16_100);
  });

  test('can issue no workflow command and move no cursor', async () => {
    const { run } = await openRuns({ settings });
    const { output } = await run(
      String.raw`printf '::error::a\n  \033[31m::add-mask::b\r::stop-commands::c ##[error]d' > /dev/stderr`,
    );
    expect(output).toBe(': :error::a\n  : :add-mask::b\n: :stop-commands::c ## [error]d');
  });

  test('hides known and passed secrets, in reports too and where the output is cut', async () => {
    const env = { DB_PASSWORD: 'passed-decoy', MODE: 'development' };
    const { run } = await openRuns({
      settings: { ...settings, 'pass-env': 'DB_PASSWORD, MODE' },
      env,
      redact: redactor([DECOY]),
    });
    const result = await run(`echo ${DECOY} $DB_PASSWORD $MODE | tee report.txt`, { reports: ['report.txt'] });
    expect(result).toMatchObject({
      output: '[redacted] [redacted] development',
      reports: [{ text: '[redacted] [redacted] development\n' }],
    });
    expect((await run(`printf '${DECOY}.%.0s' {1..20000}`)).output).not.toMatch(/decoy|value/);
  });
});

// Starts the browser in a sandbox of its own. The driver stays in this process, and talks to it over two pipes.
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Browser, BrowserType } from 'playwright-core';
import { join as shellJoin, quote } from 'shlex';
import { onExit } from 'signal-exit';
import type { Settings } from '../../core/settings/settings.js';
import { temporaryDirectory } from '../workspace/files.js';
import { findProgram } from '../workspace/find-program.js';
import { watchLimits } from '../workspace/limits.js';
import type { RunnerOptions } from '../workspace/open-runner.js';
import { confinement } from '../workspace/sandbox/bubblewrap.js';
import { relayFromPort, SOCKET_FOLDER, SOCKET_NAME } from '../workspace/sandbox/relay.js';
import { killGroup } from '../workspace/shell.js';

const LAUNCH_MS = 120_000;

export interface OpenBrowser {
  browser: Browser;
  /** Why it has stopped, and what to do. Null while it runs. */
  whyStopped(): Promise<string | null>;
  close(): void;
}

interface LaunchRequest extends Pick<RunnerOptions, 'env' | 'checkout'> {
  path: string;
  port: number;
  settings: Settings;
  /** Connects to whichever side of the app is running. */
  connect: () => Socket;
}

export async function launchBrowser(request: LaunchRequest): Promise<OpenBrowser> {
  const { port, settings } = request;
  let pid: number | undefined;
  const kill = () => {
    if (pid) killGroup(pid);
  };
  // Registered before the folder is made, so that on a signal the browser ends before its files are removed.
  const forgetExit = onExit(kill);
  const directory = temporaryDirectory('browser');
  const at = (name: string) => join(directory.path, name);
  for (const name of ['socket', 'tmp']) mkdirSync(at(name));
  const bridge = createServer({ allowHalfOpen: true }, (near) => forward(near, request.connect)).unref();
  const watcher = await watchLimits(settings, [directory.path]);
  const close = () => {
    kill();
    pid = undefined;
    forgetExit();
    void watcher.end();
    bridge.close();
    directory.remove();
  };

  try {
    const isConfined = settings.sandbox !== 'none';
    if (isConfined) await once(bridge.listen(join(at('socket'), SOCKET_NAME)), 'listening');
    const command = isConfined ? confinedCommand(request, directory.path) : [request.path];
    const profile = join(isConfined ? '/tmp' : at('tmp'), 'profile');
    const script = `echo $$ > ${quote(at('pid'))}\nexec ${shellJoin(command)} "$@" ${quote(`--user-data-dir=${profile}`)}`;
    writeFileSync(at('launch'), `#!/bin/sh\n${script}\n`, { mode: 0o700 });
    // Without a sandbox, these rules are all that keeps a page from other ports and hosts.
    const rules = ['localhost', '127.0.0.1'].map(
      (host) => `MAP ${host}:${port} ${isConfined ? '127.0.0.1' : 'localhost'}:${port}`,
    );
    const browser = await (await loadDriver()).launch({
      executablePath: at('launch'),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-proxy-server',
        `--explicitly-allowed-ports=${port}`,
        `--host-resolver-rules=${[...rules, 'MAP * ~NOTFOUND'].join(', ')}`,
      ],
      env: { HOME: isConfined ? '/tmp' : at('tmp'), LANG: 'C.UTF-8' },
      artifactsDir: at('artifacts'),
      timeout: LAUNCH_MS,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
    pid = Number(readFileSync(at('pid'), 'utf8'));
    watcher.start(pid, kill);
    const whyStopped = async () =>
      browser.isConnected()
        ? null
        : ((await watcher.end())?.replace('The command', 'The browser') ?? 'The browser stopped. Run again.');
    return { browser, whyStopped, close };
  } catch (error) {
    close();
    throw error;
  }
}

/** The browser sees the system's programs, an empty /tmp, and the socket that leads to the app. */
function confinedCommand({ path, port, env, checkout }: LaunchRequest, directory: string): string[] {
  const bwrap = findProgram('bwrap', env, checkout);
  if (!bwrap) throw new Error('bubblewrap is not installed');
  const host = { env: { HOME: env.HOME }, checkout, installed: [], directory };
  const { system, files } = confinement(host, [dirname(path)], true);
  return [
    [bwrap, ...system, '--bind', join(directory, 'tmp'), '/tmp', ...files],
    ['--ro-bind', join(directory, 'socket'), SOCKET_FOLDER, '--remount-ro', '/', '--remount-ro', '/dev'],
    ['--chdir', '/', '--', ...relayFromPort(port), path],
  ].flat();
}

function forward(near: Socket, connect: () => Socket): void {
  try {
    const far = connect();
    near.on('error', () => far.destroy()).pipe(far);
    far.on('error', () => near.destroy()).pipe(near);
  } catch {
    near.destroy();
  }
}

/** A release has the driver's files beside the bundle. From source, it is an installed package. */
async function loadDriver(): Promise<BrowserType> {
  const shipped = join(dirname(fileURLToPath(import.meta.url)), 'playwright', 'index.js');
  const name = existsSync(shipped) ? pathToFileURL(shipped).href : 'playwright-core';
  const driver = (await import(/* webpackIgnore: true */ name)) as { default: { chromium: BrowserType } };
  return driver.default.chromium;
}

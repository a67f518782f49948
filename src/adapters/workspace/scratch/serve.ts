// Builds the app in a scratch copy, and runs it with fresh services for as long as a caller needs it.
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { request } from 'node:http';
import { connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { join as shellJoin, quote } from 'shlex';
import { type AppSettings, expandAppEnv } from '../../../core/settings/services.js';
import { count } from '../../../core/text/clip.js';
import { temporaryDirectory } from '../files.js';
import type { NotServed, Served, RunningApp } from '../runner.js';
import { connectInside, relayToPort, SOCKET_NAME } from '../sandbox/relay.js';
import type { ShellResult } from '../shell.js';
import type { Tree } from '../tree.js';
import { backUp, restore } from './backup.js';
import { listCopy } from './copy.js';
import { notRun, type PreparedCopy, type RunContext, runInCopy } from './run.js';

const MAX_START_SECONDS = 120;
const POLL_MS = 100;
/** What a proxy or a development server answers while the app behind it is starting. */
const STILL_STARTING = [502, 503, 504];

const backupFolder = ({ copy }: PreparedCopy) => `${copy.directory}/backup`;

/** Runs `app.build`, without network or services. Returns null if it worked. */
export async function buildApp(
  app: AppSettings,
  tree: Tree,
  prepared: PreparedCopy,
  context: RunContext,
): Promise<NotServed | null> {
  const { 'working-directory': directory, 'command-timeout': seconds } = context.settings;
  if (app.build) {
    // The build gets the variables too, since many frameworks read their settings in order to build.
    const { variables } = await prepared.services(false);
    const env = { ...variables, ...expandAppEnv(app, variables) };
    const result = await runInCopy(app.build, { tree, directory, network: false, seconds, env }, prepared, context);
    if (result.kind !== 'exited' || result.exitCode !== 0) return whyEnded('app.build', result, context);
  }
  mkdirSync(backupFolder(prepared));
  prepared.listing = listCopy(prepared.copy);
  backUp(prepared.copy, prepared.listing, backupFolder(prepared));
  return null;
}

/** Undoes what the app wrote. Returns false if the copy cannot be used again. */
export function resetApp(prepared: PreparedCopy): boolean {
  const listing = restore(prepared.copy, prepared.listing, backupFolder(prepared));
  if (listing) prepared.listing = listing;
  return listing !== null;
}

export async function serveApp<T>(
  app: AppSettings,
  { tree, use }: { tree: Tree; use: (running: RunningApp) => Promise<T> },
  prepared: PreparedCopy,
  context: RunContext,
): Promise<Served<T>> {
  const { 'working-directory': directory, 'command-timeout': seconds, sandbox } = context.settings;
  const isConfined = sandbox !== 'none';
  if (!isConfined && !(await isFree(app.port)))
    return { kind: 'not-run', cause: `Port ${app.port} is in use on this machine. Free it, or change app.port.` };

  const sockets = temporaryDirectory('socket');
  const open = () =>
    isConfined
      ? connectInside(join(sockets.path, SOCKET_NAME))
      : connect({ port: app.port, host: 'localhost', autoSelectFamily: true, allowHalfOpen: true });
  const services = await prepared.services(false);
  const inShell = (command: string) => `"$BASH" --norc -eo pipefail -c ${quote(command)}`;
  const command = [
    services.script,
    isConfined ? `NODE_OPTIONS= ${shellJoin(relayToPort(app.port))} &` : '',
    app.seed ? `${inShell(app.seed)} || { echo "app.seed exited with $?."; exit 1; }` : '',
    inShell(app.start),
  ].join('\n');
  const env = { PORT: String(app.port), ...services.variables, ...expandAppEnv(app, services.variables) };

  const [stop, ended] = [new AbortController(), new AbortController()];
  const launch = { tree, directory, network: false, seconds, env, sockets: sockets.path, stop: stop.signal };
  const running = runInCopy(command, launch, prepared, context).finally(() => ended.abort());
  const startSeconds = Math.min(seconds, MAX_START_SECONDS);
  const startLimit = setTimeout(() => stop.abort(), startSeconds * 1000);
  let used: { value: T } | null = null;
  let endedByItself: boolean;
  try {
    const waiting = AbortSignal.any([ended.signal, stop.signal]);
    const isReady = await becomesReady(app, open, waiting).finally(() => clearTimeout(startLimit));
    endedByItself = !stop.signal.aborted;
    if (isReady) used = { value: await use({ connect: open }) };
  } finally {
    stop.abort();
    await running.finally(() => sockets.remove());
  }

  const result = await running;
  // An app that crashes in use has shown something about the code. One that a limit stopped has not.
  if (used && result.kind === 'exited') return { kind: 'served', value: used.value, log: result.output };
  if (endedByItself || result.kind !== 'exited') return whyEnded('app.start', result, context);
  const problem = `The app did not answer at ${app.ready ?? '/'} on port ${app.port} within ${count(startSeconds, 'second')}.`;
  return { kind: 'failed', problem, log: result.output };
}

function whyEnded(name: string, result: ShellResult, context: RunContext): NotServed {
  if (result.kind === 'exited')
    return { kind: 'failed', problem: `${name} exited with ${result.exitCode}.`, log: result.output };
  if (result.kind !== 'timed-out') return notRun(result, context);
  const tookTooLong = `${name} took over ${count(context.settings['command-timeout'], 'second')}. Raise command-timeout.`;
  return { kind: 'not-run', cause: result.overran?.replace('The command', name) ?? tookTooLong };
}

async function becomesReady({ ready, port }: AppSettings, open: () => Socket, signal: AbortSignal): Promise<boolean> {
  while (!signal.aborted) {
    const status = await new Promise<number>((resolve, reject) => {
      const socket = open();
      const options = { path: ready ?? '/', headers: { host: `localhost:${port}` }, createConnection: () => socket };
      request({ ...options, signal }, ({ statusCode = 0 }) => {
        resolve(statusCode);
        socket.destroy();
      })
        .on('error', reject)
        .end();
    }).catch(() => null);
    if (status !== null && (ready ? status < 400 : !STILL_STARTING.includes(status))) return true;
    await sleep(POLL_MS);
  }
  return false;
}

async function isFree(port: number): Promise<boolean> {
  for (const host of ['127.0.0.1', '::1']) {
    const server = createServer().listen(port, host);
    const error = await once(server, 'listening').then(
      () => null,
      (thrown: NodeJS.ErrnoException) => thrown,
    );
    if (error?.code === 'EADDRINUSE') return false;
    if (!error) await once(server.close(), 'close');
  }
  return true;
}

// A sandbox has a network of its own. A connection gets in or out only through a Unix socket and a small relay.
import { closeSync, constants, fstatSync, openSync } from 'node:fs';
import { connect, type Socket } from 'node:net';

/** Where the folder that holds the socket is mounted. */
export const SOCKET_FOLDER = '/issuegate/socket';
export const SOCKET_NAME = 'app';

// Once it listens, it starts the program that follows, if there is one, and passes on the browser's debugging pipes.
const RELAY = `const net = require('net');
const [from, to, program, ...args] = process.argv.slice(1);
net.createServer({ allowHalfOpen: true }, (near) => {
  const far = net.connect({ ...JSON.parse(to), allowHalfOpen: true });
  for (const [a, b] of [[near, far], [far, near]]) a.on('error', () => b.destroy()).pipe(b);
}).listen(JSON.parse(from), () => {
  if (program) require('child_process').spawn(program, args, { stdio: [0, 1, 2, 3, 4] }).on('exit', () => process.exit());
});`;

const SOCKET = { path: `${SOCKET_FOLDER}/${SOCKET_NAME}` };

/** The command that relays from the socket to the app's port, inside the app's sandbox. */
export function relayToPort(port: number): string[] {
  return relay(SOCKET, { port, host: 'localhost', autoSelectFamily: true });
}

/** The command that offers the socket as a port, inside the browser's sandbox. */
export function relayFromPort(port: number): string[] {
  return relay({ port, host: '127.0.0.1' }, SOCKET);
}

function relay(from: object, to: object): string[] {
  return [process.execPath, '--input-type=commonjs', '-e', RELAY, '--', JSON.stringify(from), JSON.stringify(to)];
}

/** Linux's value, which Node does not export. */
const O_PATH = 0o10000000;

/**
 * Connects to a socket in a folder that the sandbox can write to. The app could put a symlink to one of the host's
 * sockets there, so this opens the file itself and connects through the descriptor.
 */
export function connectInside(path: string): Socket {
  const descriptor = openSync(path, O_PATH | constants.O_NOFOLLOW);
  if (!fstatSync(descriptor).isSocket()) {
    closeSync(descriptor);
    throw new Error("The app's socket was replaced by another kind of file.");
  }
  return connect({ path: `/proc/self/fd/${descriptor}`, allowHalfOpen: true }).once('close', () =>
    closeSync(descriptor),
  );
}

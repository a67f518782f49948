import { networkInterfaces } from 'node:os';

/** Other vendors' programs call home, so a test may start one only where loopback is the only network. */
export function demandLoopbackOnly() {
  const addresses = Object.values(networkInterfaces()).flat();
  if (addresses.some(({ internal }) => !internal))
    throw new Error('This test starts a program of another vendor. Run it through test/real/offline.');
}

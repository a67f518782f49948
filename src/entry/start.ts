import { setFlagsFromString } from 'node:v8';
import { z } from 'zod';

/** For a process of our own, which is over before optimised code could repay its cost. */
export function tuneForShortRun(): void {
  // Node's HTTP parser is WebAssembly.
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
  z.config({ jitless: true });
}

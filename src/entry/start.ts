import { setFlagsFromString } from 'node:v8';
import { z } from 'zod';

/** Turns off optimising compilers, which cost a short process more than they save. The library must not call this. */
export function tuneForShortRun(): void {
  // Node's HTTP parser is WebAssembly.
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
  z.config({ jitless: true });
}

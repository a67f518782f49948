import { join } from 'node:path';
import type { Detected, Folder, Stack } from './stack.js';

export const RUST_STACK: Stack = {
  detect,
  probes: { find: async () => null, command: /\bcargo\b/, guidance: '' },
  sandbox: {
    toolchainVariables: ['RUSTUP_HOME'],
    variables: ['RUSTUP_TOOLCHAIN'],
    unconfinedVariables: ['CARGO_HOME'],
    downloads: ['CARGO_HOME'],
    hostCaches(env, home) {
      const cargo = env.CARGO_HOME ?? join(home, '.cargo');
      // Only these parts: the folder around them holds registry logins.
      return { inHome: { '.cargo/registry': join(cargo, 'registry'), '.cargo/git': join(cargo, 'git') } };
    },
  },
};

async function detect(folder: Folder): Promise<Detected | null> {
  if (!folder.has('Cargo.toml')) return null;
  return {
    name: 'Rust with Cargo',
    toolchain: null,
    settings: { 'setup-command': 'cargo fetch', 'test-command': 'cargo test --offline --no-fail-fast' },
  };
}

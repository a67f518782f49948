import { join } from 'node:path';
import { type Observed, OBSERVE_VARIABLE, LOG_VARIABLE, type Detected, type Folder, type Stack } from './stack.js';

export const RUST_STACK: Stack = {
  detect,
  probes: { find: async () => null, command: /\bcargo\b/, guidance: '' },
  observing: {
    guidance: 'The test calls `observe_all()`. A value is shown by {:?}, and an Err or a panic counts as thrown.',
    complete: withObservations,
  },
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

function withObservations(frame: string, observations: Observed[]): string {
  return `${frame}
fn observe_all() {
${observations.map(({ label, input }) => `    observe_one("${label}", || format!("{:?}", ${input}));`).join('\n')}
}

fn observe_one(label: &str, shown: fn() -> String) {
    if std::env::var("${OBSERVE_VARIABLE}").map_or(false, |wanted| !wanted.split(' ').any(|each| each == label)) {
        return;
    }
    let path = std::env::var("${LOG_VARIABLE}").unwrap_or_else(|_| "/dev/stdout".to_string());
    let mut log = std::fs::OpenOptions::new().append(true).create(true).open(path).unwrap();
    let mut record = |text: String| std::io::Write::write_all(&mut log, format!("@{} {}\\n", label, text).as_bytes()).unwrap();
    record(format!("start {}", std::process::id()));
    record(match std::panic::catch_unwind(shown) {
        Ok(text) => format!("{} {}", if text.starts_with("Err(") { "error" } else { "value" }, text),
        Err(cause) => {
            let message = cause.downcast_ref::<String>().map(String::as_str).or(cause.downcast_ref::<&str>().copied());
            format!("error panic: {}", message.unwrap_or(""))
        }
    });
}
`;
}

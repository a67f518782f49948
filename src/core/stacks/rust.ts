import { join, posix } from 'node:path';
import { quote } from 'shlex';
import { z } from 'zod';
import {
  type HostMachine,
  readToml,
  wordsIn,
  closestFolder,
  type SourceFile,
  shellPath,
  type Observed,
  OBSERVE_VARIABLE,
  LOG_VARIABLE,
  type DetectedProject,
  type Folder,
  type Stack,
  type Usage,
} from './stack.js';

const manifestSchema = z.object({
  package: z.object({ name: z.string() }).optional(),
  workspace: z.object({ exclude: z.array(z.string()).default([]) }).optional(),
});
const toolchainSchema = z.object({ toolchain: z.object({ channel: z.string().optional() }).default({}) });
const TOOLCHAIN_FILES = ['rust-toolchain', 'rust-toolchain.toml'];
const INTEGRATION_TEST = /^(.*\/)?tests\/(\w[\w-]*)\.rs$/;
const UNDEFINED_NAME =
  /^(?:cannot find \w[\w ,]* |unresolved import |no (?:method|function or associated item|variant(?: or associated item)?) named |no field |struct .* has no field named |failed to resolve: (?:could not find|use of undeclared \w+) )`(?:\w+::)*(\w+)`/;

export const RUST_STACK: Stack = {
  manifests: ['Cargo.toml'],
  testCall: /^cargo (?:\+\S+ )?(?:test|nextest)\b/,
  detect,
  readPackage: (manifest) => ({ name: readToml(manifest, manifestSchema).package?.name, needs: wordsIn(manifest) }),
  probes: {
    find: async (folder) =>
      folder.has('Cargo.toml')
        ? // A cold build can take longer than a probe may, so it is done beforehand.
          { template: 'cargo test --offline {file}', ready: 'cargo test --offline --no-run; command -v cargo' }
        : null,
    command: /\bcargo\b/,
    guidance: `fn record(line: &str) {
    if let Ok(path) = std::env::var("${LOG_VARIABLE}") {
        let mut log = std::fs::OpenOptions::new().append(true).create(true).open(path).unwrap();
        std::io::Write::write_all(&mut log, format!("{}\\n", line).as_bytes()).unwrap();
    }
}
The file goes directly in the crate's tests/ folder, and sees only its public items. As in Go, just use a new name.`,
    target,
    isNamedRight: (path) => INTEGRATION_TEST.test(path),
    absentNames: (output) =>
      [...output.matchAll(/^error\[E\d+\]: (.*)$/gm)].map(([, message = '']) => UNDEFINED_NAME.exec(message)?.[1]),
  },
  observing: {
    guidance: 'The test calls `observe_all()`. A value is shown by {:?}, and an Err or a panic counts as thrown.',
    complete: withObservations,
  },
  sandbox: {
    toolchainVariables: ['RUSTUP_HOME'],
    variables: ['RUSTUP_TOOLCHAIN', 'LLVM_COV', 'LLVM_PROFDATA'],
    buildCache: /(?:^|\/)target\/(?:debug|release|tmp|llvm-cov-target|\.rust\w+\.json|CACHEDIR\.TAG)(?:\/|$)/,
    pickToolchain,
    unconfinedVariables: ['CARGO_HOME'],
    downloads: ['CARGO_HOME'],
    hostCaches(env, home) {
      const cargo = env.CARGO_HOME ?? join(home, '.cargo');
      // Mount only these subfolders, because their parent holds registry logins.
      return { inHome: { '.cargo/registry': join(cargo, 'registry'), '.cargo/git': join(cargo, 'git') } };
    },
  },
};

async function detect(
  folder: Folder,
  _: Usage,
  isInstalled: (program: string) => boolean,
): Promise<DetectedProject | null> {
  if (!folder.has('Cargo.toml')) return null;
  const { workspace } = readToml(await folder.read('Cargo.toml'), manifestSchema);
  const channel = (await pinnedChannel(folder)) ?? 'stable';
  const hasCoverage = isInstalled('cargo-llvm-cov');
  const plain = {
    'setup-command': 'cargo fetch',
    'test-command': 'cargo test --offline --workspace --no-fail-fast 2>&1 | tee cargo-test.log',
    'test-report': 'cargo-test.log',
    'lint-command': 'cargo clippy --offline --workspace --message-format=json > clippy.json',
    'lint-report': 'clippy.json',
  };
  const coverage = {
    'coverage-command': 'cargo llvm-cov --offline --workspace --ignore-run-fail --lcov --output-path lcov.info',
    'coverage-report': 'lcov.info',
  };
  return {
    name: 'Rust with Cargo',
    hasTests: (await folder.holds('test]', '*.rs')) || (await folder.holds('```', '*.rs')),
    toolchain: [
      {
        run: `rustup toolchain install ${quote(channel)} --profile minimal --component clippy${hasCoverage ? ',llvm-tools' : ''}`,
      },
      ...(hasCoverage ? [{ uses: 'taiki-e/install-action@v2', with: { tool: 'cargo-llvm-cov' } }] : []),
    ],
    settings: { ...plain, ...(hasCoverage && coverage) },
    covers: (directory) =>
      workspace?.exclude.every((excluded) => !`${directory}/`.startsWith(posix.join(excluded, '/'))) ?? false,
    ...(!hasCoverage && {
      adviceFor: () =>
        'Cargo cannot measure coverage by itself. Install cargo-llvm-cov before init to have it measured.',
    }),
  };
}

async function pinnedChannel(folder: Folder): Promise<string | undefined> {
  const pinningFolder = await closestFolder(folder, ({ has }) => TOOLCHAIN_FILES.some(has));
  const text = (await pinningFolder?.read(TOOLCHAIN_FILES.find(pinningFolder.has) ?? '')) ?? '';
  return /^[\w.-]+$/.exec(text.trim())?.[0] ?? readToml(text, toolchainSchema).toolchain.channel;
}

/** Selects an installed toolchain. Otherwise rustup would try to install the pinned one into a read-only folder. */
async function pickToolchain(
  folder: Folder,
  { env, home, list }: HostMachine,
): Promise<{ variables: Record<string, string>; notice?: string } | null> {
  const channel = env.RUSTUP_TOOLCHAIN ? undefined : await pinnedChannel(folder);
  const installed = channel
    ? list(join(env.RUSTUP_HOME ?? join(home, '.rustup'), 'toolchains'))
        .toSorted()
        .reverse()
    : [];
  const findByPrefix = (...starts: string[]) =>
    installed.find((name) => starts.some((start) => `${name}-`.startsWith(start)));
  const pinned = findByPrefix(`${channel}-`, `${channel}.`);
  const other =
    (channel?.startsWith('nightly') ? findByPrefix('nightly-') : undefined) ?? findByPrefix('stable-') ?? installed[0];
  if (pinned) return { variables: { RUSTUP_TOOLCHAIN: pinned } };
  if (!other) return null;
  const notice = `Rust ${channel} is not installed, so ${other} ran in its place. To use it, first run: rustup toolchain install ${channel}`;
  return { variables: { RUSTUP_TOOLCHAIN: other }, notice };
}

/** Runs on one thread, so that the lines that two tests record are not interleaved. */
function target({ path }: SourceFile): string {
  const [, crate, name] = INTEGRATION_TEST.exec(path) ?? [];
  if (!name || /(?:^|\/)src\//.test(crate ?? '')) return '--workspace';
  return `${crate ? `--manifest-path ${shellPath(`${crate}Cargo.toml`)} ` : ''}--test ${name} -- --test-threads=1`;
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

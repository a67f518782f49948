import { nodeStack } from './node.js';
import { pythonStack } from './python.js';
import type { Project, Stack } from './stack.js';

const BY_MANIFEST: Record<string, Stack> = {
  'go.mod': {
    name: 'Go',
    toolchain: { uses: 'actions/setup-go@v6', with: { 'go-version': 'stable', cache: false } },
    settings: {
      'setup-command': 'go mod download',
      'test-command': 'go test -coverprofile=cover.out ./...',
      'coverage-command': 'go test -coverprofile=cover.out ./...',
      'coverage-report': 'cover.out',
      'lint-command': 'go vet ./...',
    },
  },
  'Cargo.toml': {
    name: 'Rust with Cargo',
    toolchain: null,
    settings: { 'setup-command': 'cargo fetch', 'test-command': 'cargo test --offline --no-fail-fast' },
  },
  'pom.xml': {
    name: 'Java with Maven',
    toolchain: { uses: 'actions/setup-java@v5', with: { distribution: 'temurin', 'java-version': '21' } },
    settings: {
      // Surefire downloads its test provider only when it runs a test.
      'setup-command': 'mvn --batch-mode --quiet test --fail-never',
      'test-command': 'mvn --batch-mode --offline test',
      'test-report': '**/target/surefire-reports/TEST-*.xml',
    },
  },
};

/** Every stack with a manifest at the root, the likeliest first. */
export function detectStacks(project: Project): Stack[] {
  const compiled = Object.entries(BY_MANIFEST).flatMap(([manifest, stack]) => (project.has(manifest) ? [stack] : []));
  return [...compiled, nodeStack(project), pythonStack(project)].filter((stack) => stack !== null);
}

import { CMAKE_PROJECT } from './cmake.js';
import { GO_STACK } from './go.js';
import { JVM_STACK } from './jvm.js';
import { GO } from './languages/go.js';
import { JAVASCRIPT } from './languages/javascript.js';
import { JVM } from './languages/jvm.js';
import { C, CSHARP, PHP, RUBY, SHELL } from './languages/others.js';
import { PYTHON } from './languages/python.js';
import { RUST } from './languages/rust.js';
import { NODE_STACK } from './node.js';
import { PHP_STACK } from './php.js';
import { PYTHON_STACK } from './python.js';
import { RUBY_STACK } from './ruby.js';
import { RUST_STACK } from './rust.js';
import type { ProjectKind, Stack } from './stack.js';

export const LANGUAGES = {
  js: JAVASCRIPT,
  python: PYTHON,
  go: GO,
  rust: RUST,
  jvm: JVM,
  csharp: CSHARP,
  ruby: RUBY,
  php: PHP,
  c: C,
  shell: SHELL,
};

export type Language = keyof typeof LANGUAGES;

/**
 * The languages whose tools we can run, in order of priority. Node is late, because many projects have a package.json
 * only for tooling.
 */
export const STACKS = new Map<Language, Stack>([
  ['go', GO_STACK],
  ['rust', RUST_STACK],
  ['jvm', JVM_STACK],
  ['ruby', RUBY_STACK],
  ['php', PHP_STACK],
  ['js', NODE_STACK],
  ['python', PYTHON_STACK],
]);

export const PROJECT_KINDS: ProjectKind[] = [...STACKS.values(), CMAKE_PROJECT];

const BY_EXTENSION = new Map(
  Object.entries(LANGUAGES).flatMap(([language, { extensions }]) =>
    extensions.map((extension) => [extension, language as Language] as const),
  ),
);

export function languageOf(path: string): Language | null {
  return BY_EXTENSION.get(path.slice(path.lastIndexOf('.') + 1).toLowerCase()) ?? null;
}

export function stackOf(path: string): Stack | undefined {
  const language = languageOf(path);
  return language ? STACKS.get(language) : undefined;
}

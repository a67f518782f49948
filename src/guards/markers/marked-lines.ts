import { inlineTestLines } from '../inline-tests.js';
import type { Language } from '../languages.js';
import type { Block, ScannedFile, SourceLine } from '../scan.js';
import { isTestFile } from '../test-files.js';
import { C } from './c.js';
import { CSHARP } from './csharp.js';
import { EVERYWHERE } from './everywhere.js';
import { GO } from './go.js';
import { JS } from './javascript.js';
import { JVM } from './jvm.js';
import type { Marker, MarkerKind } from './marker.js';
import { PHP } from './php.js';
import { PYTHON } from './python.js';
import { RUBY } from './ruby.js';
import { RUST } from './rust.js';

const BY_LANGUAGE: Record<Language, Marker[]> = {
  js: JS,
  python: PYTHON,
  go: GO,
  rust: RUST,
  jvm: JVM,
  csharp: CSHARP,
  ruby: RUBY,
  php: PHP,
  c: C,
  shell: [],
};

export interface MarkedLine {
  kind: MarkerKind;
  line: SourceLine;
  block: Block;
  /** The marker apart from the code around it: it stays the same when that code is edited. */
  spelling: string;
}

export function markedLines(file: ScannedFile, side: keyof Block): MarkedLine[] {
  const markers = file.language ? [...BY_LANGUAGE[file.language], ...EVERYWHERE] : [];
  const inTestFile = isTestFile(file.path);
  const inlineTests = inlineTestLines(file);
  return file.blocks.flatMap((block) =>
    block[side].flatMap((line) => {
      const place = inTestFile || inlineTests.has(line) ? 'tests' : 'product';
      return markers.flatMap(([kind, view, pattern, only = place]) => {
        const match = only === place && line[view] !== '' ? pattern.exec(line[view]) : null;
        return match ? [{ kind, line, block, spelling: view === 'comment' ? line.comment : match[0] }] : [];
      });
    }),
  );
}

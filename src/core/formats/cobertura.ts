import { malformed, UnreadableReportError } from './limits.js';
import { type LineHits, linesOf, lineRecorder } from './report.js';
import type { XmlReader } from './xml.js';

export function coberturaReader(): XmlReader {
  const files = new Map<string, LineHits>();
  const sourceRoots = new Set<string>();
  let lines: LineHits | undefined;
  const recorder = lineRecorder('Cobertura');
  let sawPackages = false;
  return {
    open(name, attributes, parents) {
      if (name === 'project' && parents.length === 1) {
        throw new UnreadableReportError('It is a Clover report. Have the tool write lcov or Cobertura instead.');
      }
      sawPackages ||= name === 'packages';
      if (name === 'class') {
        if (!attributes.filename) throw malformed('Cobertura', 'a class has no filename');
        lines = linesOf(files, attributes.filename);
      }
      // Each line appears again under its method.
      if (name === 'line' && lines && parents.at(-2) === 'class') {
        recorder.record(lines, attributes.number, attributes.hits);
      }
    },
    text(text, parents) {
      if (parents.at(-1) !== 'source') return;
      const root = text.trim();
      // Some converters copy their own `--source` flag into the list.
      if (root !== '' && !root.startsWith('--')) sourceRoots.add(root);
    },
    finish() {
      if (!sawPackages) throw malformed('Cobertura', 'it has no packages element');
      return { kind: 'coverage', format: 'cobertura', files, sourceRoots: [...sourceRoots], ...recorder.finish() };
    },
  };
}

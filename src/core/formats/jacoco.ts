import { excerpt, malformed } from './limits.js';
import { type LineHits, linesOf, lineRecorder } from './report.js';
import type { XmlReader } from './xml.js';

const TOP_LEVEL = new Set(['sessioninfo', 'group', 'package', 'counter']);

export function jacocoReader(): XmlReader {
  const files = new Map<string, LineHits>();
  const recorder = lineRecorder('JaCoCo');
  let folder = '';
  let lines: LineHits | undefined;
  return {
    open(name, attributes, parents) {
      if (parents.length === 1 && !TOP_LEVEL.has(name)) {
        throw malformed('JaCoCo', `a report holds no ${excerpt(name)} element`);
      }
      if (name === 'package') folder = attributes.name ?? '';
      if (name === 'sourcefile') {
        // Pester repeats the package's last folders in the file's name.
        const file = attributes.name?.split(/[/\\]/).at(-1);
        if (!file) throw malformed('JaCoCo', 'a sourcefile has no name');
        lines = linesOf(files, folder === '' ? file : `${folder}/${file}`);
      }
      if (name === 'line' && lines && parents.at(-1) === 'sourcefile') {
        recorder.record(lines, attributes.nr, attributes.ci ?? '0');
      }
    },
    finish: () => ({ kind: 'coverage', format: 'jacoco', files, sourceRoots: [], ...recorder.finish() }),
  };
}

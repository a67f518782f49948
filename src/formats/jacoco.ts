import { excerpt, malformed } from './limits.js';
import { type LineHits, linesOf, recordLine } from './report.js';
import { numberIn, type XmlReader } from './xml.js';

const TOP_LEVEL = new Set(['sessioninfo', 'group', 'package', 'counter']);

export function jacocoReader(): XmlReader {
  const files = new Map<string, LineHits>();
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
        const hit = attributes.ci !== undefined && numberIn(attributes, 'ci', 'JaCoCo') > 0;
        recordLine(lines, numberIn(attributes, 'nr', 'JaCoCo'), hit);
      }
    },
    finish: () => ({ kind: 'coverage', format: 'jacoco', files, sourceRoots: [] }),
  };
}

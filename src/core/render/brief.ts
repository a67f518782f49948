import type { Brief } from '../result/brief.js';
import { present, type Block, list, paragraph } from './document.js';
import { type TerminalOptions, terminalPen, toTerminal } from './terminal.js';

export const DOUBTS = { vague: 'Too vague to check', 'needs-human': 'Needs a person' };

export function renderBrief({ issues, requirements, notices, fault }: Brief, options: TerminalOptions): string {
  const pen = terminalPen;
  const describe = ({ id, text, core, picture, paths, doubt }: Brief['requirements'][number]) =>
    present([
      present([pen.strong(pen.prose(id)), pen.prose(text), core && '(core)']).join(' '),
      picture !== undefined && `From a picture: ${pen.prose(picture)}`,
      paths.length > 0 && `Where the change touches ${paths.map(pen.code).join(', ')}`,
      doubt && `${pen.strong(DOUBTS[doubt.kind])}: ${pen.prose(doubt.advice)}`,
    ]).join('\n');
  const sections = issues.flatMap(({ ref, title, url }): Block[] => {
    const own = requirements.filter(({ issue }) => issue === ref);
    if (own.length === 0 && fault) return [];
    return [
      { kind: 'heading', mark: null, text: present([pen.issue(ref, url), pen.prose(title)]).join(': ') },
      ...list(own.map(describe)),
      ...paragraph(own.length === 0 && 'It asks for nothing of its own that can be checked.'),
    ];
  });
  const trouble: Block[] = fault ? [{ kind: 'warning', text: pen.prose(`${fault.reason} ${fault.remedy}`) }] : [];
  return toTerminal([...sections, ...list(notices.map(pen.prose)), ...trouble], options);
}

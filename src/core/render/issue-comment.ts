// The gate's one comment on an issue.
import { type IssueProgress, isDone } from '../result/issue-progress.js';
import type { Status } from '../result/requirement.js';
import { count } from '../text/clip.js';
import { DOUBTS } from './brief.js';
import { type Block, list, type Pen, paragraph, present, sentenceList } from './document.js';
import { markdownPen, toMarkdown } from './markdown.js';
import { followUpLink } from './requirements.js';

type Row = IssueProgress['rows'][number];

const AFTER_MERGE: Record<Status, string> = {
  met: 'Met by',
  unmet: 'Not met by',
  deferred: 'Left for later by',
  waived: 'Waived in',
  'needs-human': 'A person has to check it in',
  'not-examined': 'Not examined in',
};

const HOW_TO_CORRECT =
  'Pull requests for this issue are checked against this list. A maintainer can correct it by replying in plain words, such as “R3 is essential” or “drop R4”.';

export function renderIssueComment(
  { agreed, rows, wishes }: IssueProgress,
  issue: { ref: string; title: string },
  repositoryUrl: string,
): string {
  const pen = markdownPen({ characters: 300, items: 10, repositoryUrl, change: null });
  const hasMerges = rows.some(({ result }) => result);
  const left = rows.filter(({ result }) => !isDone(result));
  const blocks: Block[] = [
    hasMerges ? progressTitle(rows, left) : { kind: 'title', mark: null, text: count(rows.length, 'requirement') },
    ...paragraph(
      rows.length === 0 && 'This issue asks for nothing that can be checked. Say what must be true once it is done.',
    ),
    ...(hasMerges ? [progressTable(rows, pen, repositoryUrl)] : list(rows.map((row) => describe(row, pen).join('\n')))),
    ...paragraph(hasMerges && left.length > 0 && whatRemains(left, issue, pen)),
    ...paragraph(wishes.length > 0 && `${pen.strong('Left out, because the issue marks them as optional:')}`),
    ...list(wishes.map((wish) => `“${pen.prose(wish)}”`)),
    ...paragraph(
      rows.some(({ core }) => core) && !hasMerges && 'Core requirements are the main things that the issue asks for.',
    ),
    { kind: 'footer', text: present(['issuegate', (agreed || left.length > 0) && HOW_TO_CORRECT]).join(' · ') },
  ];
  return toMarkdown(blocks);
}

function progressTitle(rows: Row[], left: Row[]): Block {
  if (left.length === 0) return { kind: 'title', mark: 'met', text: 'Nothing remains of this issue' };
  const text = `${left.length} of ${count(rows.length, 'requirement')} ${left.length === 1 ? 'remains' : 'remain'}`;
  return { kind: 'title', mark: 'partial', text };
}

function describe({ id, text, core, doubt, result }: Row, pen: Pen): string[] {
  return present([
    present([id && pen.strong(pen.prose(id)), pen.prose(text), core && '(core)']).join(' '),
    doubt && !isDone(result) && `${pen.strong(`${DOUBTS[doubt.kind]}:`)} ${pen.prose(doubt.advice)}`,
  ]);
}

function progressTable(rows: Row[], pen: Pen, repositoryUrl: string): Block {
  const pullLink = (number: number) => pen.issue(`#${number}`, `${repositoryUrl}/issues/${number}`);
  return {
    kind: 'table',
    columns: ['Requirement', 'Result'],
    rows: rows.map((row) => ({
      mark: row.result?.status ?? 'deferred',
      title: describe(row, pen),
      details: [row.result ? `${AFTER_MERGE[row.result.status]} ${pullLink(row.result.pull)}` : 'No pull request yet'],
    })),
  };
}

function whatRemains(left: Row[], issue: { ref: string; title: string }, pen: Pen): string {
  const names = sentenceList(left.map(({ id, text }) => pen.prose(id ?? `“${text}”`)));
  return `${pen.strong('What remains:')} ${names}. ${followUpLink(issue, left, pen)} if this one is closed.`;
}

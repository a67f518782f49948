import type { IssueVerdict, Review } from '../result/review.js';
import { isConfirmedRegression, type Requirement, type Status, fullId } from '../result/requirement.js';
import { count } from '../text/clip.js';
import { type Block, dotted, fold, list, type Pen, paragraph, present, type Row, some } from './document.js';
import { waiverLine, BASES, evidenceLines } from './evidence.js';
import { standingOf, tally } from './headline.js';

/** In the order that rows are kept when there is no room for all. */
const STATUSES: Record<Status, string> = {
  unmet: 'Unmet',
  'not-examined': 'Not examined',
  'needs-human': 'Needs a person',
  waived: 'Waived',
  deferred: 'Deferred',
  met: 'Met',
};

/** Each issue with its table. `rows` is the room that all the tables share. */
export function issueBlocks(review: Review, pen: Pen, rows: number): Block[] {
  const urgency = ({ status, core }: Requirement) => Object.keys(STATUSES).indexOf(status) * 2 - Number(core);
  const shown = new Set(review.requirements.toSorted((a, b) => urgency(a) - urgency(b)).slice(0, rows));
  const hidden = review.requirements.length - shown.size;
  const tables = review.issues.slice(0, rows).flatMap((issue): Block[] => {
    const own = requirementsOf(issue, review);
    const rows = own.filter((item) => shown.has(item)).map((item) => row(item, pen, review.suggested_follow_up));
    return [
      ...(review.issues.length > 1 ? issueHeading(issue, own, pen, review) : paragraph(subIssueProgress(issue))),
      ...(rows.length > 0 ? [{ kind: 'table', columns: ['Requirement', 'Evidence'], rows } satisfies Block] : []),
    ];
  });
  return [...tables, ...paragraph(hidden > 0 && `Not shown: ${count(hidden, 'requirement')}.`)];
}

/** What a requirement's status rests on. */
export function grounds({ status, basis, explanation, evidence, waiver }: Requirement, pen: Pen): string[] {
  if (waiver) return [waiverLine(waiver, pen)];
  const label = basis && (status === 'met' || status === 'unmet') ? BASES[basis] : STATUSES[status];
  const { results, places } = evidenceLines(evidence, pen);
  const repeats = evidence.some((item) => item.kind === 'check' && item.summary === explanation);
  // What ran and passed needs no account from the model.
  const said = repeats || (status === 'met' && basis === 'ran' && results.length > 0) ? '' : pen.prose(explanation);
  // "Ran" must introduce what ran, not the model's account of it.
  const [first, ...rest] = present(basis === 'read' ? [said, ...results, places] : [...results, said, places]);
  return [present([label, first]).join(': '), ...rest];
}

export function sinceLastPush(review: Review, pen: Pen): Block[] {
  const moved = review.requirements.filter(({ was }) => was !== null);
  const groups = Object.entries(STATUSES).map(([status, words]) => {
    const now = moved.filter((requirement) => requirement.status === status);
    const names = some(now, pen.items, (requirement) => nameOf(fullId(requirement), review, pen));
    return now.length > 0 && `${names.join(', ')} now ${words.toLowerCase()}`;
  });
  return paragraph(moved.length > 0 && `${pen.strong('Since the last push:')} ${dotted(groups)}`);
}

export function closingWarnings(review: Review, pen: Pen): Block[] {
  const isOpen = ({ status }: Requirement) => status === 'unmet' || status === 'deferred';
  const unfinished = review.issues.filter((issue) => issue.closes && requirementsOf(issue, review).some(isOpen));
  const advice = (ref: string) => review.passed && `To keep it open, link it as ${pen.code(`Part of ${ref}`)}.`;
  // No issue's name may follow a closing keyword.
  return unfinished.slice(0, pen.items).map(({ ref, url }) => ({
    kind: 'warning',
    text: present([`${pen.issue(ref, url)} is unfinished, and merging will close it.`, advice(ref)]).join(' '),
  }));
}

/** For the comment of a failing gate, where a reader may disagree. */
export function howToAppeal(review: Review, pen: Pen): Block[] {
  const unmet = review.requirements.find(({ status }) => status === 'unmet');
  const name = unmet
    ? review.issues.length > 1
      ? fullId(unmet)
      : unmet.id
    : review.findings.find(isConfirmedRegression)?.id;
  if (review.passed || !name) return [];
  const waive = pen.code(`/issuegate waive ${name} <reason>`);
  return [
    { kind: 'footer', text: `Disagree? A maintainer can comment ${waive} or ${pen.code('/issuegate recheck')}.` },
  ];
}

/** The words that each requirement comes from, so that a reader can check the paraphrase. */
export function quotations(review: Review, pen: Pen): Block[] {
  const quoted = review.requirements.filter(({ quote }) => quote);
  const show = (item: Requirement) => `${pen.strong(nameOf(fullId(item), review, pen))} “${pen.prose(item.quote)}”`;
  return fold('Where the requirements come from', list(some(quoted, pen.items, show)), { background: true });
}

/** `R2` where there is one issue; otherwise the full id, as a waiver takes it. */
export function nameOf(id: string, review: Review, pen: Pen): string {
  return review.issues.length > 1 ? pen.code(id) : pen.prose(id.slice(id.lastIndexOf('/') + 1));
}

function requirementsOf(issue: IssueVerdict, review: Review): Requirement[] {
  return review.requirements.filter((requirement) => requirement.issue === issue.ref);
}

function issueHeading(issue: IssueVerdict, own: Requirement[], pen: Pen, review: Review): Block[] {
  const { mark, word } = standingOf(issue);
  const standing = present([word, own.length > 0 && tally(own)]).join(': ');
  const reason = issue.reason !== review.reason && issue.reason;
  return [
    { kind: 'heading', mark, text: present([pen.issue(issue.ref, issue.url), pen.prose(issue.title)]).join(' ') },
    ...paragraph(dotted([standing, subIssueProgress(issue), reason && pen.prose(reason)])),
  ];
}

function subIssueProgress({ sub_issues: progress }: IssueVerdict): string | null {
  return progress && `${progress.completed} of ${count(progress.total, 'sub-issue')} completed`;
}

function row(requirement: Requirement, pen: Pen, alreadySaid: string): Row {
  const { id, text, core, status, amendment, follow_up: next } = requirement;
  return {
    mark: status,
    title: present([
      present([pen.strong(pen.prose(id)), pen.prose(text), core && '(core)']).join(' '),
      amendment && `From ${pen.link('a comment', amendment.url)} by ${pen.code(amendment.author)}`,
      requirement.picture !== undefined && present(['From a picture', pen.prose(requirement.picture)]).join(': '),
    ]),
    details: present([...grounds(requirement, pen), next && !alreadySaid.includes(next) && `Next: ${pen.prose(next)}`]),
  };
}

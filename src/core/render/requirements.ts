// The requirements that are not problems, and what a push or a merge means for them.
import { fullId, type Requirement, type Status } from '../result/requirement.js';
import type { IssueVerdict, Review } from '../result/review.js';
import type { ScenarioResult } from '../result/scenario.js';
import { count } from '../text/clip.js';
import { type Block, dotted, fold, list, type Pen, paragraph, present, sentenceList, some } from './document.js';
import { BASES, evidenceLines, waiverLine } from './evidence.js';
import { standingOf, tally } from './headline.js';

const STATUS_WORDS: Record<Status, string> = {
  unmet: 'Not met',
  'not-examined': 'Not examined',
  'needs-human': 'Needs a person',
  waived: 'Waived',
  deferred: 'Left for later',
  met: 'Met',
};

const HOW = { ran: 'by running', measured: 'by a check', read: 'by reading' } as const;

/** What a requirement's status rests on. */
export function grounds({ status, basis, explanation, evidence, waiver }: Requirement, pen: Pen): string[] {
  if (waiver) return [waiverLine(waiver, pen)];
  const label = basis && (status === 'met' || status === 'unmet') ? BASES[basis] : STATUS_WORDS[status];
  const { results, places } = evidenceLines(evidence, pen);
  const repeats = evidence.some((item) => item.kind === 'check' && item.summary === explanation);
  // What ran and passed needs no account from the model.
  const said = repeats || (status === 'met' && basis === 'ran' && results.length > 0) ? '' : pen.prose(explanation);
  // "Ran" must introduce what ran, not the model's account of it.
  const [first, ...rest] = present(basis === 'read' ? [said, ...results, places] : [...results, said, places]);
  return [present([label, first]).join(': '), ...rest];
}

/** Says so if the requirement does not come from the issue's own words. */
export function originOf({ amendment, picture }: Requirement, pen: Pen): string | null {
  if (amendment) return `From ${pen.link('a comment', amendment.url)} by ${pen.code(amendment.author)}`;
  return picture === undefined ? null : present(['From a picture', pen.prose(picture)]).join(': ');
}

/** `R2` where there is one issue; otherwise the full id, as a command takes it. */
export function nameOf(id: string, review: Review, pen: Pen): string {
  return review.issues.length > 1 ? pen.code(id) : pen.prose(id.slice(id.lastIndexOf('/') + 1));
}

function named(requirement: Requirement, review: Review, pen: Pen): string {
  return present([pen.strong(nameOf(fullId(requirement), review, pen)), pen.prose(requirement.text)]).join(' ');
}

function requirementsOf(issue: IssueVerdict, review: Review): Requirement[] {
  return review.requirements.filter((requirement) => requirement.issue === issue.ref);
}

/** With several issues, a line for each. */
export function issueLines(review: Review, pen: Pen): Block[] {
  const [first] = review.issues;
  if (review.issues.length < 2) return paragraph(first && subIssueProgress(first));
  const items = review.issues.slice(0, pen.items).map((issue) => {
    const own = requirementsOf(issue, review);
    const { mark, word } = standingOf(issue);
    const title = present([pen.issue(issue.ref, issue.url), pen.prose(issue.title)]).join(' ');
    const reason = issue.reason && issue.reason !== review.reason && pen.prose(issue.reason);
    return { mark, text: dotted([title, own.length > 0 ? tally(own) : word, subIssueProgress(issue), reason]) };
  });
  return [{ kind: 'marked', items }];
}

function subIssueProgress({ sub_issues: progress }: IssueVerdict): string | null {
  return progress && `${progress.completed} of ${count(progress.total, 'sub-issue')} completed`;
}

export function sinceLastAudit(review: Review, pen: Pen): Block[] {
  const clauses = (['met', 'unmet'] as const).map((status) => {
    const moved = review.requirements.filter((each) => each.was !== null && each.status === status);
    const names = sentenceList(some(moved, pen.items, (each) => nameOf(fullId(each), review, pen)));
    return (
      moved.length > 0 && `${names} ${moved.length > 1 ? 'are' : 'is'} ${status === 'met' ? 'now' : 'no longer'} met.`
    );
  });
  const said = present(clauses).join(' ');
  return paragraph(said && `${pen.strong('Since the last audit:')} ${said}`);
}

/** What a maintainer waived stays in view, since it is a person's decision and not a result. */
export function waivedLines(review: Review, pen: Pen): Block[] {
  const waived = [
    ...review.requirements.flatMap((each) => (each.waiver ? [[named(each, review, pen), each.waiver] as const] : [])),
    ...review.findings.flatMap(({ id = '', summary, waiver }) =>
      waiver ? [[present([pen.strong(pen.prose(id)), pen.prose(summary)]).join(' '), waiver] as const] : [],
    ),
  ];
  const texts = some(waived, pen.items, ([what, waiver]) => dotted([what, waiverLine(waiver, pen)]));
  return texts.length > 0 ? [{ kind: 'marked', items: texts.map((text) => ({ mark: 'waived', text })) }] : [];
}

/** The met and the deferred requirements. `rows` is the room for each. */
export function settledFolds(review: Review, pen: Pen, rows: number): Block[] {
  const having = (status: Status) => review.requirements.filter((each) => each.status === status);
  const [met, deferred] = [having('met'), having('deferred')];
  const ways = Object.entries(HOW).flatMap(([basis, words]) => {
    const { length } = met.filter((each) => each.basis === basis);
    return length === 0 ? [] : length === met.length ? words : `${length} ${words}`;
  });
  const withGrounds = (each: Requirement) =>
    present([
      named(each, review, pen),
      dotted([...(ranInApp(each, review, pen) ?? grounds(each, pen)), originOf(each, pen)]),
    ]).join('\n');
  return [
    ...fold(
      present([`${met.length} met`, ways.join(', ')]).join(ways.length > 1 ? ': ' : ' '),
      list(some(met, rows, withGrounds)),
    ),
    ...fold(`${deferred.length} left for later`, list(some(deferred, rows, (each) => named(each, review, pen)))),
  ];
}

function ranInApp(requirement: Requirement, review: Review, pen: Pen): string[] | null {
  const result = scenarioOf(requirement, review);
  if (result?.outcome !== 'passes') return null;
  const said = `Ran in the app: ${pen.prose(result.scenario.summary)} It failed before the change, and works now.`;
  return [said, evidenceLines(requirement.evidence, pen).places];
}

export function scenarioOf(requirement: Requirement, { proof }: Review): ScenarioResult | undefined {
  return proof?.scenarios?.find((each) => each.requirement === fullId(requirement));
}

/** For a change that can merge, and would then close an issue that is not finished. */
export function closingWarnings(review: Review, pen: Pen): Block[] {
  const closed = review.passed ? review.issues.filter(({ closes }) => closes) : [];
  return closed.slice(0, pen.items).flatMap((issue): Block[] => {
    const { ref, url } = issue;
    const open = requirementsOf(issue, review).filter(({ status }) =>
      ['unmet', 'deferred', 'not-examined'].includes(status),
    );
    if (open.length === 0) return [];
    const ids = sentenceList(some(open, pen.items, ({ id }) => pen.prose(id)));
    const followUp = followUpLink(issue, open, pen);
    const keepOpen = `write ${pen.code(`Part of ${ref}`)} in the description to keep it open`;
    const advice = followUp ? `${followUp}, or ${keepOpen}.` : `You can ${keepOpen}.`;
    return [{ kind: 'warning', text: `Merging closes ${pen.issue(ref, url)} with ${ids} not done. ${advice}` }];
  });
}

/** A private issue's text is not in a review, so it cannot be in this link either. */
export function followUpLink(
  { ref, title }: Pick<IssueVerdict, 'ref' | 'title'>,
  open: Pick<Requirement, 'text'>[],
  pen: Pen,
): string | null {
  return pen.newIssue('Open a follow-up issue', {
    title: present([`Follow-up to ${ref}`, title]).join(': '),
    from: ref,
    tasks: open.map(({ text }) => text),
  });
}

/** The words that each requirement comes from, so that a reader can check the paraphrase. */
export function quotations(review: Review, pen: Pen): Block[] {
  const quoted = review.requirements.filter(({ quote }) => quote);
  const show = (item: Requirement) => `${pen.strong(nameOf(fullId(item), review, pen))} “${pen.prose(item.quote)}”`;
  return fold('Where the requirements come from', list(some(quoted, pen.items, show)), { background: true });
}

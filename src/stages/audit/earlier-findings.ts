// A model's answer varies from call to call. So that pushing again is no way to get a luckier one, a requirement that
// was unmet stays unmet until something has changed and a second look agrees that this change fixes it.
import { z } from 'zod';
import type { Answer, Asker } from '../../adapters/model/asker.js';
import type { Change } from '../../adapters/workspace/tree.js';
import { type Fault, haltsWork } from '../../core/result/causes.js';
import type { Issue } from '../../core/result/issue.js';
import {
  type Evidence,
  evidenceSchema,
  fingerprint,
  fullId,
  type Requirement,
  type Spec,
} from '../../core/result/requirement.js';
import { clipEnd } from '../../core/text/clip.js';
import { digest } from '../../core/text/digest.js';
import { paragraphs, section } from '../../core/text/prompt.js';
import { LISTING_LEGEND } from '../context/listing.js';
import { repositoryTools, searchAnyForm } from '../context/tools.js';
import { confirmCitation } from './citation.js';
import { judged, labelsFor, notExamined, wasRead, withEdgeCase } from './requirement.js';
import { type ChangesSince, changesSince, snapshotSchema, takeSnapshot } from './snapshot.js';

const MAX_FINDINGS = 24;
const MAX_SNAPSHOTS = 3;
const MAX_EVIDENCE_OF_A_KIND = 2;
const MAX_NAMED_FILES = 40;
const ABOUT_WHITESPACE = /space|\bindent|newline|line[ -](?:end|break)|\bblank\b|\btabs?\b|\bCRLF\b|\b(?:re)?formatt/i;
const STILL_STANDS = 'Found on an earlier push, and nothing that changed since fixes it.';

const earlierFindingSchema = z.object({
  /** The requirement's fingerprint, and a digest of its id and quotation, which survives a rewording of its text. */
  keys: z.array(z.string()),
  explanation: z.string(),
  evidence: z.array(evidenceSchema),
  edge_case: z.literal(true).optional(),
});
type EarlierFinding = z.infer<typeof earlierFindingSchema>;

/** The unmet requirements of earlier audits, grouped by the state in which each was last judged. Newest first. */
export const earlierFindingsSchema = z.object({
  version: z.literal(1),
  audits: z.array(z.object({ snapshot: snapshotSchema, findings: z.array(earlierFindingSchema) })),
});
export type EarlierFindings = z.infer<typeof earlierFindingsSchema>;

interface Audited {
  change: Change;
  issues: Issue[];
  earlier?: EarlierFindings | null | undefined;
}

/**
 * Builds the record for the next audit, or null if nothing is unmet. A finding whose requirement was not judged this
 * time keeps its old snapshot, so a fix that was pushed during an outage still counts as a change afterwards.
 */
export async function recordFindings({
  requirements,
  change,
  issues,
  earlier,
}: Audited & { requirements: Requirement[] }): Promise<EarlierFindings | null> {
  const findings = requirements
    .filter((requirement) => requirement.status === 'unmet' && wasRead(requirement))
    .toSorted((a, b) => Number(b.core) - Number(a.core))
    .map(findingOf);
  const cited = findings.flatMap(({ evidence }) =>
    evidence.flatMap((item) => (item.kind === 'lines' ? item.path : [])),
  );
  const current = findings.length > 0 ? [{ snapshot: await takeSnapshot(change, issues, cited), findings }] : [];

  const decided = requirements.filter(
    ({ status }) => status === 'met' || status === 'unmet' || status === 'needs-human',
  );
  const carried = (earlier?.audits ?? []).map((audit) => ({
    ...audit,
    findings: audit.findings.filter((finding) => !decided.some((requirement) => isAbout(finding, requirement))),
  }));
  let room = MAX_FINDINGS;
  const audits = [...current, ...carried].flatMap((audit) => {
    const kept = audit.findings.slice(0, room);
    room -= kept.length;
    return kept.length > 0 ? { ...audit, findings: kept } : [];
  });
  return audits.length > 0 ? { version: 1, audits: audits.slice(0, MAX_SNAPSHOTS) } : null;
}

function findingOf(requirement: Requirement): EarlierFinding {
  const first = (kind: Evidence['kind']) =>
    requirement.evidence.filter((item) => item.kind === kind).slice(0, MAX_EVIDENCE_OF_A_KIND);
  const evidence = [...first('counterexample'), ...first('lines'), ...first('search')].map((item) => {
    if (item.kind === 'lines') return { ...item, quote: clipEnd(item.quote.split('\n', 1).join(''), 120) };
    return item.kind === 'counterexample' ? { ...item, actual: clipEnd(item.actual, 200), ran: false } : item;
  });
  const explanation = clipEnd(requirement.explanation.replace(STILL_STANDS, '').trim(), 300);
  return { keys: keysOf(requirement), explanation, evidence, ...(requirement.edge_case && { edge_case: true }) };
}

function keysOf(spec: Spec): string[] {
  return [fingerprint(spec), digest([fullId(spec), spec.quote])].map((key) => key.slice(0, 12));
}

function isAbout({ keys }: EarlierFinding, spec: Spec): boolean {
  return keysOf(spec).some((key) => keys.includes(key));
}

function lookUp(earlier: Audited['earlier'], spec: Spec) {
  for (const { snapshot, findings } of earlier?.audits ?? []) {
    const finding = findings.find((each) => isAbout(each, spec));
    if (finding) return { finding, snapshot };
  }
  return null;
}

/** The part of the judge's prompt that shows the earlier findings on these requirements. Empty if there are none. */
export function showEarlierFindings(specs: Spec[], earlier: Audited['earlier']): string {
  const labels = labelsFor(specs);
  const shown = specs.flatMap((spec) => {
    const found = lookUp(earlier, spec);
    return found ? `${labels.of(spec)}: ${describeFinding(found.finding)}` : [];
  });
  if (shown.length === 0) return '';
  return `These were unmet on an earlier push. Trace each failing input through the code as it is now.\n${section('earlier-findings', shown.join('\n'))}`;
}

export function describeFinding({ explanation, evidence }: Omit<EarlierFinding, 'keys'>): string {
  const details = evidence.flatMap((item) => {
    if (item.kind === 'counterexample')
      return `Input: ${item.input}\n  Expected: ${item.expected}\n  Gave: ${item.actual}`;
    if (item.kind === 'lines') return `Cited then: ${item.path}:${item.start} ${item.quote}`;
    return item.kind === 'search' ? `Not found then: "${item.text}"` : [];
  });
  return [explanation, ...details].join('\n  ');
}

const INSTRUCTIONS = `On an earlier push, each listed requirement of an issue was found unmet. Since then the code, the base branch or the issue has changed. Decide whether something that changed fixes the finding.

Trace the failing input through the code as it is now, or look for what was absent. Use the tools for code that is not shown. Any approach that gives what was asked is a fix, and so is an issue that no longer asks for it. Do not look for other faults. That you would have judged the old code differently is not a fix.

For each requirement give a one-sentence "explanation", then "fixed", then "changed": the path of the changed file that fixes it, or "issue" if the issue's new text does, or "" if it is not fixed. It will be checked that this really changed. In listings, ${LISTING_LEGEND}`;

const replySchema = z.object({
  requirements: z.array(z.object({ id: z.string(), explanation: z.string(), fixed: z.boolean(), changed: z.string() })),
});
type Reply = z.infer<typeof replySchema>;

/** A requirement that was unmet earlier, and that this audit's reading did not find unmet. */
interface Reversal {
  reading: Requirement;
  finding: EarlierFinding;
  since: ChangesSince;
}

/**
 * Keeps each earlier finding unless it was fixed. `material` is what the judge saw of the issue and the change.
 * `overruled` lists the readings that were replaced by an earlier finding.
 */
export async function applyEarlierFindings(
  readings: Requirement[],
  { change, issues, earlier }: Audited,
  material: string[],
  asker: Asker,
): Promise<{ requirements: Requirement[]; overruled: Requirement[] }> {
  const replaced = new Map<Requirement, Requirement>();
  const reversals: Reversal[] = [];
  for (const reading of readings) {
    const found = lookUp(earlier, reading);
    if (!found) continue;
    const { finding, snapshot } = found;
    // Calling a gap an edge case lets it pass, so that too needs a change which fixes the rest.
    if (reading.status === 'unmet' && (!reading.core || !reading.edge_case || finding.edge_case)) continue;
    if (haltsWork(reading.cause)) {
      replaced.set(reading, undecided(reading, finding));
      continue;
    }
    const since = await changesSince(
      snapshot,
      change,
      issues,
      ABOUT_WHITESPACE.test(`${reading.text} ${reading.quote}`),
    );
    if (since.any) reversals.push({ reading, finding, since });
    else replaced.set(reading, await stillUnmet(reading, finding, change));
  }

  const answers = reversals.length > 0 ? await askWhetherFixed(reversals, change, material, asker) : [];
  for (const { reversal, answer } of answers) {
    const { reading, finding } = reversal;
    if (answer === 'not-fixed') replaced.set(reading, await stillUnmet(reading, finding, change));
    else if (answer !== 'fixed' && !answer.notRecorded)
      replaced.set(reading, undecided(notExamined(reading, answer), finding));
  }
  return {
    requirements: readings.map((reading) => replaced.get(reading) ?? reading),
    overruled: [...replaced.keys()],
  };
}

/** An answer that is missing or names something unchanged is asked for once more. */
async function askWhetherFixed(
  reversals: Reversal[],
  change: Change,
  material: string[],
  asker: Asker,
): Promise<{ reversal: Reversal; answer: 'fixed' | 'not-fixed' | Fault }[]> {
  const labels = labelsFor(reversals.map(({ reading }) => reading));
  const list = reversals.map(
    ({ reading, finding, since }) =>
      `${labels.of(reading)}: ${reading.text}\n  Finding: ${describeFinding(finding)}\n  Changed since: ${describeChanges(since)}`,
  );
  const resultIn = (answer: Answer<Reply>, { reading, since }: Reversal) => {
    if (!answer.ok) return answer.fault;
    const reply = answer.value.requirements.find(({ id }) => labels.means(id, reading));
    if (!reply) return 'unanswered';
    if (!reply.fixed) return 'not-fixed';
    const named = reply.changed.trim().replace(/^\.\/|:\d+(?:-\d+)?$/g, '');
    return (named.toLowerCase() === 'issue' ? since.issue : since.includes(named)) ? 'fixed' : 'unchanged';
  };

  const first = await asker.json(
    {
      purpose: 'earlier-findings',
      subject: [change.base.id, change.head.id, reversals.map(({ finding }) => finding.keys)],
      system: INSTRUCTIONS,
      shared: material,
      prompt: section('requirements', list.join('\n')),
      tools: repositoryTools(change.head),
    },
    replySchema,
  );
  const invalid = reversals.filter(
    (each) => resultIn(first, each) === 'unanswered' || resultIn(first, each) === 'unchanged',
  );
  const second =
    first.ok && invalid.length > 0
      ? await first.followUp(
          paragraphs(
            `For ${invalid.map(({ reading }) => labels.of(reading)).join(', ')}, the answer is missing, or names something that has not changed since the finding.`,
            'Answer again for these only.',
          ),
        )
      : first;
  return reversals.map((reversal) => {
    const result = resultIn(invalid.includes(reversal) ? second : first, reversal);
    if (result === 'unanswered') return { reversal, answer: UNANSWERED };
    return { reversal, answer: result === 'unchanged' ? 'not-fixed' : result };
  });
}

const UNANSWERED: Fault = {
  cause: 'model',
  reason: 'The model did not say whether the earlier finding is fixed.',
  remedy: 'Run again, or set a more capable model.',
};

function describeChanges({ issue, base, files }: ChangesSince): string {
  const more = files.length > MAX_NAMED_FILES ? [`${files.length - MAX_NAMED_FILES} more files`] : [];
  const changes = [
    ...files.slice(0, MAX_NAMED_FILES),
    ...more,
    ...(issue ? ['the issue'] : []),
    ...(base ? ['the base branch, so files outside the diff may differ'] : []),
  ];
  return changes.join(', ') || 'a file that is no longer part of the diff';
}

/** The failing inputs stay attached, so that the proof stage has to run them before it can call this met. */
function undecided(unexamined: Requirement, { evidence }: EarlierFinding): Requirement {
  return { ...unexamined, evidence: evidence.filter(({ kind }) => kind === 'counterexample') };
}

/** Cited lines get their current numbers. Evidence that is no longer true of the head commit is left out. */
async function stillUnmet(spec: Spec, finding: EarlierFinding, change: Change): Promise<Requirement> {
  const evidence: Evidence[] = [];
  for (const item of finding.evidence) {
    if (item.kind === 'lines' && item.quote) {
      const cited = await confirmCitation({ ...item, removed: item.side === 'base' }, change);
      if (cited.ok) evidence.push(cited.lines);
    } else if (item.kind !== 'search') evidence.push(item);
    else if ((await searchAnyForm(change.head, item.text, item.glob ?? undefined)).matches.length === 0)
      evidence.push(item);
  }
  const explanation = `${finding.explanation} ${STILL_STANDS}`.trim();
  return withEdgeCase(
    judged(spec, { status: 'unmet', basis: 'read', explanation, evidence }),
    finding.edge_case === true,
  );
}

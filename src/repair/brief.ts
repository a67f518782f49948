import type { FileDiff } from '../diff/parse.js';
import { issueText } from '../issue/text.js';
import { fullId } from '../result/requirement.js';
import type { Evidence, Requirement } from '../result.js';
import { clipMiddle } from '../text/clip.js';
import { section } from '../text/prompt.js';
import type { Job } from './job.js';

/** The issues and requirements, as both the generator and the critic see them, in about `room` characters. */
export function describeGoal({ issues, goal, requirements }: Job, room: number): string {
  const list = (all: Requirement[]) =>
    all.map((requirement) => `${fullId(requirement)}: ${requirement.text}`).join('\n');
  const toFix = [
    ...goal.unmet.map(describeUnmet),
    ...goal.failingChecks.map((name) => `The ${name} check fails: ${goal.baseline[name]?.summary}`),
    ...goal.failingProbes.map(
      ({ path, requirement }) =>
        `The probe ${path} fails: it shows ${requirement ? `that ${requirement} is unmet` : 'a regression that the pull request causes'}.`,
    ),
  ];
  const setAside = requirements.filter(({ status }) => status === 'waived' || status === 'deferred');
  return [
    section('issues', clipMiddle(issues.map((issue) => issueText(issue)).join('\n\n'), room / 2)),
    section('to-fix', clipMiddle(toFix.join('\n\n'), room / 2)),
    goal.met.length > 0 && section('already-met-and-must-stay-so', list(goal.met)),
    setAside.length > 0 && section('not-wanted-here', list(setAside)),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function describeUnmet(requirement: Requirement): string {
  const { text, explanation, evidence, follow_up } = requirement;
  return [`${fullId(requirement)}: ${text}`, explanation, ...evidence.map(describeEvidence), follow_up]
    .filter(Boolean)
    .join('\n');
}

function describeEvidence(evidence: Evidence): string {
  switch (evidence.kind) {
    case 'counterexample':
      return `Input: ${evidence.input}\nExpected: ${evidence.expected}\nActual: ${evidence.actual}`;
    case 'lines':
      return `See ${evidence.path}:${evidence.start}-${evidence.end}${evidence.side === 'base' ? ' before the change' : ''}`;
    case 'search':
      return `A search for "${evidence.text}" in ${evidence.glob ?? 'the repository'} found nothing.`;
    case 'check':
      return evidence.summary;
    default:
      return '';
  }
}

export function describeDiff(files: FileDiff[], room: number): string {
  const parts = files.flatMap(({ path, status, hunks }) => [
    `=== ${path} (${status})`,
    ...hunks.flatMap(({ newStart, lines }) => [`@@ line ${newStart}`, ...lines]),
  ]);
  return clipMiddle(parts.join('\n'), room);
}

/** What a question about this job depends on, the same on every machine. */
export function subjectOf({ change, goal }: Job): unknown {
  return [change.base.id, change.head.id, goal.unmet.map(fullId), goal.failingChecks];
}

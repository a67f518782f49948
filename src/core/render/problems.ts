// What is wrong with a change, most urgent first. Each problem shows its evidence and the next step.
import { outcomeText, stillWrongIn } from '../result/behaviour.js';
import { failingChecks } from '../result/checks.js';
import {
  counterexamplesIn,
  type Finding,
  fullId,
  isConfirmedRegression,
  isCoreGap,
  type Requirement,
} from '../result/requirement.js';
import type { Review } from '../result/review.js';
import { clipEnd, count } from '../text/clip.js';
import { RULING_LABELS } from './behaviour.js';
import { CHECK_LABELS } from './checks.js';
import { dotted, type Pen, type Problem, present, sentenceList, some } from './document.js';
import { evidenceLines, exampleValues } from './evidence.js';
import { FINDING_LABELS, isSerious } from './findings.js';
import { nameOf, originOf, scenarioOf } from './requirements.js';

const FAILURE_CHARACTERS = 160;
const NAMED_FAILURES = 3;

export function problemsOf(review: Review, pen: Pen): Problem[] {
  const { requirements, findings } = review;
  const having = (status: Requirement['status']) =>
    requirements
      .filter((each) => each.status === status)
      .toSorted((a, b) => Number(isCoreGap(b)) - Number(isCoreGap(a)) || Number(b.core) - Number(a.core));
  const name = (requirement: Requirement) => nameOf(fullId(requirement), review, pen);
  const unmet = having('unmet');
  const reporterOf = ({ issue, same_fault_as: id }: Requirement) =>
    unmet.find((other) => other.issue === issue && other.id === id && !other.same_fault_as);
  const sharing = (reporter: Requirement) => unmet.filter((each) => reporterOf(each) === reporter).map(name);
  return [
    ...unmet.filter((each) => !reporterOf(each)).map((each) => unmetProblem(each, name(each), pen, sharing(each))),
    ...findings.filter(isConfirmedRegression).map((each) => regressionProblem(each, pen)),
    ...checkProblems(review, pen),
    ...unexaminedProblems(having('not-examined'), review, pen),
    ...stillWrongIn(review.behaviour).map(
      ({ summary, observations: [first], lines, contradicts }): Problem => ({
        mark: 'partial',
        title: `${pen.strong(contradicts ? `A wrong result for ${nameOf(contradicts.requirement, review, pen)}:` : `${RULING_LABELS['still-wrong']}:`)} ${pen.prose(summary)}`,
        lines: present([evidenceLines(lines, pen).places]),
        values: first ? contrastValues(first.input, outcomeText(first.before), outcomeText(first.after)) : [],
      }),
    ),
    ...findings.filter(isSerious).map((each) => findingProblem(each, pen)),
    ...having('needs-human').map(
      (each): Problem => ({
        mark: 'needs-human',
        title: titleOf(each, name(each), pen),
        lines: present([
          `A person has to check this. ${pen.prose(each.explanation)}`.trim(),
          readingOfScreenshots(each, review, pen),
          originOf(each, pen),
        ]),
        values: [],
      }),
    ),
  ];
}

function readingOfScreenshots(requirement: Requirement, review: Review, pen: Pen): string | null {
  const result = scenarioOf(requirement, review);
  if (result?.outcome !== 'looks') return null;
  const reading = requirement.explanation.includes(result.detail) ? '' : `${pen.prose(result.detail)} `;
  return `${reading}The evidence page has screenshots from before and after the change.`;
}

function titleOf({ text, core, edge_case }: Requirement, name: string, pen: Pen): string {
  return present([
    pen.strong(present([name, pen.prose(text)]).join(' ')),
    edge_case ? '(only in an edge case)' : core && '(core)',
  ]).join(' ');
}

/** `sharing` names the other requirements that the same fault breaks. */
export function unmetProblem(requirement: Requirement, name: string, pen: Pen, sharing: string[] = []): Problem {
  const { explanation, evidence, text, follow_up: next } = requirement;
  const [example] = counterexamplesIn(requirement).toSorted((a, b) => Number(b.ran) - Number(a.ran));
  const rest = evidence.filter(({ kind }) => kind !== 'counterexample' && kind !== 'probe');
  const { results, places } = evidenceLines(rest, pen);
  const repeatsCheck = evidence.some((item) => item.kind === 'check' && item.summary === explanation);
  // A next step that only repeats the requirement, or a scenario's failed step, adds nothing here.
  const isRepeat = next?.includes(text.replace(/\.$/, '')) || (example && next?.endsWith(`: ${example.expected}.`));
  return {
    mark: 'unmet',
    title: titleOf(requirement, name, pen),
    lines: present([
      dotted([!repeatsCheck && pen.prose(explanation), ...results, places]),
      originOf(requirement, pen),
      sharing.length > 0 && `The same fault also breaks ${sentenceList(sharing)}.`,
    ]),
    values: example ? exampleValues(example) : [],
    next: next && !isRepeat ? pen.prose(next) : undefined,
  };
}

export function regressionProblem(finding: Finding, pen: Pen): Problem {
  const { id, summary, evidence, follow_up: next } = finding;
  const [first, ...others] = counterexamplesIn(finding);
  const rest = evidence.filter(({ kind }) => kind !== 'counterexample');
  const { results, places } = evidenceLines(rest, pen);
  return {
    mark: 'broke',
    title: pen.strong(present([id && pen.prose(id), pen.prose(summary)]).join(' ')),
    lines: [
      dotted([
        'This worked before the change.',
        others.length > 0 && `${count(others.length + 1, 'input')} show it.`,
        ...results,
        places,
      ]),
    ],
    values: first ? contrastValues(first.input, first.expected, first.actual) : [],
    next: next ? pen.prose(next) : 'Restore the old result. If the new one is intended, ask a maintainer to waive it.',
  };
}

function contrastValues(input: string, before: string, after: string): Problem['values'] {
  return [
    ['ran', input],
    ['before', before],
    ['after', after],
  ];
}

function findingProblem(finding: Finding, pen: Pen): Problem {
  const { kind, id, summary, evidence } = finding;
  const [example] = counterexamplesIn(finding);
  const rest = evidence.filter((item) => item.kind !== 'counterexample');
  const { results, places } = evidenceLines(rest, pen);
  const label = present([id && pen.prose(id), FINDING_LABELS[kind]]).join(' ');
  return {
    mark: 'partial',
    title: `${pen.strong(`${label}:`)} ${pen.prose(summary)}`,
    lines: present([dotted([...results, places])]),
    values: example ? exampleValues(example) : [],
  };
}

function checkProblems({ checks }: Review, pen: Pen): Problem[] {
  return failingChecks(checks).map(({ name }) => {
    const check = checks?.[name];
    const failures = check && 'newly_failing' in check ? check.newly_failing : [];
    const findings = check && 'new_findings' in check ? check.new_findings : [];
    const room = Math.min(pen.items, NAMED_FAILURES);
    return {
      mark: 'unmet',
      title: `${pen.strong(`${CHECK_LABELS[name]}:`)} ${pen.prose(check?.summary ?? '')}`,
      lines: [
        ...some(failures, room, (test) =>
          dotted([pen.code(test.name), pen.prose(clipEnd(test.message, FAILURE_CHARACTERS))]),
        ),
        ...some(findings, room, ({ path, line, message }) =>
          dotted([path && pen.code(line === null ? path : `${path}:${line}`), pen.prose(message)]),
        ),
      ],
      values: [],
    };
  });
}

/** Requirements that one fault left unexamined are reported together. */
function unexaminedProblems(requirements: Requirement[], review: Review, pen: Pen): Problem[] {
  // If nothing was judged, the reason under the first line says it all.
  if (review.reason && requirements.length === review.requirements.length) return [];
  return [...new Set(requirements.map(({ explanation }) => explanation))].map((explanation) => {
    const group = requirements.filter((each) => each.explanation === explanation);
    const names = some(group, pen.items, (each) => nameOf(fullId(each), review, pen));
    const [only] = group.length === 1 ? group : [];
    const remedy = group[0]?.follow_up;
    return {
      mark: 'not-examined',
      title: only ? titleOf(only, names.join(''), pen) : pen.strong(names.join(', ')),
      lines: [`Not examined. ${explanation === review.reason ? '' : pen.prose(explanation)}`.trim()],
      values: [],
      next: remedy && !review.suggested_follow_up.includes(remedy) ? pen.prose(remedy) : undefined,
    };
  });
}

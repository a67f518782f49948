import { z } from 'zod';
import { showDiff } from '../context/listing.js';
import { repositoryTools } from '../context/tools.js';
import type { Issue } from '../../core/result/issue.js';
import { saysMoreThanLinks } from '../../core/text/links.js';
import { visibleMarkdown } from '../../core/text/markdown.js';
import { quotedIn } from '../issue/quotation.js';
import { describeChecks } from '../measure/describe.js';
import type { Asker } from '../../adapters/model/asker.js';
import type { Fault } from '../../core/result/review.js';
import type { Checks } from '../../core/result/checks.js';
import { type Finding, type Requirement, type Spec, fullId } from '../../core/result/requirement.js';
import { clipEnd, clipMiddle } from '../../core/text/clip.js';
import { section } from '../../core/text/prompt.js';
import type { Change } from '../../adapters/workspace/tree.js';
import { judged, labelsFor, notExamined } from './requirement.js';

const MAX_DIFF_CHARACTERS = 24_000;
const MAX_CLAIMS = 6;

// The judge never sees the description: an author's "all done" cannot sway it, and editing it changes no status.
const INSTRUCTIONS = `Compare a pull request's description with its diff and measurements.

"unsupported": statements in the description that the change does or adds something, or that a check passes, which the diff or the measurements contradict or show no trace of. It is usually empty. Leave out opinions, plans, manual testing, checks that were not measured, and what may lie in a part of the diff that is not shown. For each give "quote" (copied exactly), a one-sentence "explanation", and "check": the failed measurement that contradicts it, or none.

"deferred": only requirements marked [may be deferred], whose issue the pull request says it is one part of. List the ids of those outside the part that it takes on. One inside that part is never deferred, however unfinished. If it names no part, its part is what the description and the diff set out to do.`;

const replySchema = z.object({
  unsupported: z.array(
    z.object({ quote: z.string(), explanation: z.string(), check: z.enum(['test', 'lint', 'coverage', 'none']) }),
  ),
  deferred: z.array(z.string()),
});

export interface DescriptionInput {
  description: string;
  issues: Issue[];
  specs: Spec[];
  change: Change;
  checks: Checks | null;
}

/** `deferred` holds full ids. */
export type DescriptionResult = { ok: true; deferred: string[]; claims: Finding[] } | { ok: false; fault: Fault };

/** Reads the description for the scope that it declares and for claims that nothing supports. */
export async function readDescription(input: DescriptionInput, asker: Asker): Promise<DescriptionResult> {
  const { issues, specs: requirements, change, checks } = input;
  const description = visibleMarkdown(input.description);
  const deferrable = requirements.filter(({ issue }) =>
    issues.some(({ ref, link }) => ref === issue && link === 'part'),
  );
  const isTheIssue = issues.some(({ body }) => body === input.description);
  if (deferrable.length === 0 && (isTheIssue || !saysMoreThanLinks(description)))
    return { ok: true, deferred: [], claims: [] };

  const labels = labelsFor(requirements);
  const list = requirements.map((requirement) => {
    const mark = deferrable.includes(requirement) ? ' [may be deferred]' : '';
    return `${labels.of(requirement)}${mark}: ${requirement.text}`;
  });
  const diffRoom = Math.min(MAX_DIFF_CHARACTERS, asker.room / 3);
  const diff = showDiff(change.files, diffRoom);
  const answer = await asker.json(
    {
      purpose: 'description',
      subject: [change.base.id, change.head.id, description, deferrable.map(({ id }) => id)],
      system: INSTRUCTIONS,
      prompt: [
        section('description', clipMiddle(description, asker.room / 4)),
        section('requirements', list.join('\n')),
        section('measurements', checks ? clipMiddle(describeChecks(checks), asker.room / 8) : 'Nothing was measured.'),
        section('diff', diff),
      ].join('\n'),
      tools: diff.length > diffRoom ? repositoryTools(change.head) : [],
    },
    replySchema,
  );
  if (!answer.ok) return answer;

  const inDescription = quotedIn(description);
  const claims = answer.value.unsupported.filter(({ quote }) => inDescription(quote)).slice(0, MAX_CLAIMS);
  return {
    ok: true,
    deferred: deferrable
      .filter((requirement) => answer.value.deferred.some((id) => labels.means(id, requirement)))
      .map(fullId),
    claims: claims.map((claim) => claimFinding(claim, checks)),
  };
}

function claimFinding(
  { quote, explanation, check }: z.infer<typeof replySchema>['unsupported'][number],
  checks: Checks | null,
): Finding {
  const finding = {
    kind: 'unsupported-claim',
    summary: `"${clipEnd(quote, 200)}": ${clipEnd(explanation, 500)}`,
  } as const;
  const measured = check === 'none' ? null : checks?.[check];
  if (check === 'none' || !measured || measured.status === 'passed' || measured.status === 'not-measured') {
    return { ...finding, basis: 'read', evidence: [] };
  }
  return { ...finding, basis: 'measured', evidence: [{ kind: 'check', check, summary: measured.summary }] };
}

/** For a pull request that is one part of an issue, marks the requirements outside that part as deferred. */
export function applyScope(requirements: Requirement[], issues: Issue[], described: DescriptionResult): Requirement[] {
  return issues.flatMap(({ ref, link }) => {
    const own = requirements.filter(({ issue }) => issue === ref);
    if (link !== 'part') return own;
    // Without the scope, an unmet requirement may have been left out on purpose.
    if (!described.ok)
      return own.map((requirement) =>
        requirement.status === 'unmet' ? notExamined(requirement, described.fault) : requirement,
      );
    return promoteToCore(
      own.map((requirement) =>
        requirement.status !== 'met' && described.deferred.includes(fullId(requirement))
          ? defer(requirement)
          : requirement,
      ),
      described.deferred,
    );
  });
}

function defer(requirement: Requirement): Requirement {
  return judged(requirement, {
    status: 'deferred',
    basis: null,
    explanation: 'The pull request leaves this for later.',
    evidence: [],
  });
}

/** If all core requirements are deferred, the first requirement of this part becomes core. */
function promoteToCore(requirements: Requirement[], deferred: string[]): Requirement[] {
  const taken = requirements.filter((requirement) => !deferred.includes(fullId(requirement)));
  if (taken.some(({ core }) => core)) return requirements;
  const first = taken.find(({ kind }) => kind === 'behaviour') ?? taken[0];
  return requirements.map((requirement) => (requirement === first ? { ...requirement, core: true } : requirement));
}

import { z } from 'zod';
import { isSearchable, searchAnyForm, showMatch } from '../context/tools.js';
import {
  type CitedLines,
  type Evidence,
  type Finding,
  type Requirement,
  type Spec,
  RULES,
} from '../../core/result/requirement.js';
import { clipEnd } from '../../core/text/clip.js';
import { pathMatcher } from '../../core/text/glob.js';
import { MASK } from '../../core/text/redact.js';
import { DEFAULT_CONFIG_PATH } from '../../core/settings/config-file.js';
import type { Change, Tree } from '../../adapters/workspace/tree.js';
import { citationSchema, confirmCitation } from './citation.js';
import { askMaintainer, judged, notExamined, withEdgeCase } from './requirement.js';

const failingInputSchema = z.object({ input: z.string(), expected: z.string(), actual: z.string() }).nullable();
export type FailingInput = z.infer<typeof failingInputSchema>;

// The evidence comes before the status, so that a model writes it before it decides.
const assessmentSchema = z.object({
  id: z.string(),
  citations: z.array(citationSchema),
  explanation: z.string(),
  status: z.enum(['met', 'unmet', 'needs-human', 'cannot-tell']),
  failing_input: failingInputSchema.default(null),
  searches: z.array(z.object({ text: z.string(), glob: z.string() })).default([]),
  edge_case: z.boolean().nullable().default(null),
  same_fault_as: z.string().nullable().default(null),
  follow_up: z.string().nullable().default(null),
});
export type Assessment = z.infer<typeof assessmentSchema>;

const reportedFindingSchema = z.object({
  kind: z.enum(['regression', 'out-of-scope']),
  summary: z.string(),
  citation: citationSchema,
  failing_input: failingInputSchema,
});
export type ReportedFinding = z.infer<typeof reportedFindingSchema>;

/** What the judge answers. None of it counts until code has confirmed it. */
export const judgeReplySchema = z.object({
  requirements: z.array(assessmentSchema),
  findings: z.array(reportedFindingSchema),
});
export type JudgeReply = z.infer<typeof judgeReplySchema>;

const MAX_CITATIONS = 6;
const MAX_SEARCHES = 4;
const MAX_PROSE = 700;
const MAX_NEXT_STEP = 300;
const PATTERN = /\.[*+]|\\[bdswW.([|]|\w\|\w|\(\?[:i]|^\^|\w\$$/;

export type Checked = { ok: true; requirement: Requirement } | { ok: false; problem: string };

/** Checks the model's evidence against the repository, and gives the requirement its status if the evidence is real. */
export async function confirmAssessment(spec: Spec, assessment: Assessment, change: Change): Promise<Checked> {
  const explanation = clipEnd(assessment.explanation, MAX_PROSE);
  const nextStep = clipEnd((assessment.follow_up ?? '').replace(/\s+/g, ' ').trim(), MAX_NEXT_STEP);
  const accept = (status: Requirement['status'], evidence: Evidence[], isEdgeCase = false): Checked => ({
    ok: true,
    requirement: withEdgeCase(judged(spec, { status, basis: 'read', explanation, evidence, nextStep }), isEdgeCase),
  });
  if (assessment.status === 'cannot-tell') {
    const remedy = `Run again, with prove turned on if it can be tested. ${askMaintainer(spec, 'Or')}`;
    return {
      ok: true,
      requirement: notExamined(spec, {
        cause: 'unconfirmed',
        reason: `Reading the code did not decide it. ${explanation}`,
        remedy,
      }),
    };
  }

  const touched =
    spec.kind === 'constraint' && assessment.status === 'unmet' ? citedWholeFiles(assessment, change) : [];
  if (touched.length > 0) return accept('unmet', touched);

  const citations = await Promise.all(
    assessment.citations.slice(0, MAX_CITATIONS).map((citation) => confirmCitation(citation, change)),
  );
  const lines = citations.flatMap((citation) => (citation.ok ? [citation.lines] : []));
  if (assessment.status === 'needs-human') return accept('needs-human', lines);
  const bad = citations.find((citation) => !citation.ok);
  if (bad) return bad;

  if (assessment.status === 'met') {
    if (spec.kind === 'constraint' && lines.length === 0)
      return accept('met', [{ kind: 'changed-files', count: change.files.length }]);
    if (lines.length === 0) return { ok: false, problem: 'The status is met, but no line is cited.' };
    if (spec.kind === 'behaviour' && citations.every((citation) => citation.ok && citation.isComment))
      return { ok: false, problem: 'Only comments or docstrings are cited; cite the code that does it.' };
    if (spec.kind === 'behaviour' && lines.every(({ path }) => isSourceOfRequirement(spec, path)))
      return { ok: false, problem: 'Only the text that asks for it is cited; cite the code that does it.' };
    return accept('met', lines);
  }

  const counterexample = counterexampleOf(assessment.failing_input);
  const { empty, hits } = await runSearches(assessment.searches, change.head, spec);
  const breaksConstraint = spec.kind === 'constraint' && lines.some(({ changed }) => changed);
  if (counterexample.length > 0 || breaksConstraint || (empty.length > 0 && hits.length === 0)) {
    // Only code that is there, and that one input breaks, can be an edge case.
    const isBuilt = spec.kind === 'behaviour' && counterexample.length > 0 && lines.length > 0;
    return accept('unmet', [...counterexample, ...lines, ...empty], isBuilt && assessment.edge_case === true);
  }
  return {
    ok: false,
    problem:
      hits.join('\n') || 'The status is unmet, but there is neither a failing input nor a search for literal text.',
  };
}

/**
 * Whether this file is the spec or the config that states the requirement. Mentioning a thing does not implement it.
 */
function isSourceOfRequirement({ issue }: Spec, path: string): boolean {
  return `/${path}`.endsWith(`/${issue === RULES ? DEFAULT_CONFIG_PATH : issue}`);
}

/** A file can break a constraint by changing at all, and may have no line to quote. */
function citedWholeFiles({ citations }: Assessment, { files }: Change): CitedLines[] {
  const whole = new Set(citations.filter(({ quote }) => !quote.trim()).map(({ path }) => path.normalize()));
  return files
    .filter(({ path, oldPath }) => whole.has(path.normalize()) || whole.has(oldPath.normalize()))
    .slice(0, MAX_CITATIONS)
    .map(({ path, status }) => {
      const side = status === 'removed' ? 'base' : 'head';
      return { kind: 'lines', path, side, start: 1, end: 1, quote: '', changed: true };
    });
}

/** A finding is kept only if its citation is real, and it either cites changed lines or has a failing input. */
export async function confirmFinding(reported: ReportedFinding, change: Change): Promise<Finding[]> {
  const citation = await confirmCitation(reported.citation, change);
  const counterexample = counterexampleOf(reported.failing_input);
  if (!citation.ok || (!citation.lines.changed && counterexample.length === 0)) return [];
  return [
    {
      kind: reported.kind,
      summary: clipEnd(reported.summary, MAX_PROSE),
      basis: 'read',
      evidence: [...counterexample, citation.lines],
    },
  ];
}

function counterexampleOf(failing: FailingInput): Evidence[] {
  if (!failing) return [];
  const [input = '', expected = '', actual = ''] = [failing.input, failing.expected, failing.actual].map((text) =>
    clipEnd(text, MAX_PROSE),
  );
  return input.trim() && expected !== actual ? [{ kind: 'counterexample', input, expected, actual, ran: false }] : [];
}

async function runSearches(
  searches: Assessment['searches'],
  head: Tree,
  spec: Spec,
): Promise<{ empty: Evidence[]; hits: string[] }> {
  const empty: Evidence[] = [];
  const hits: string[] = [];
  // Searches are literal. A regular expression or a masked secret would find nothing, which would prove nothing.
  const literalSearches = searches.filter(
    ({ text }) => isSearchable(text) && !PATTERN.test(text) && !text.includes(MASK),
  );
  for (const { text, glob: wanted } of literalSearches.slice(0, MAX_SEARCHES)) {
    // A glob that matches no file would make any search come up empty.
    const glob = wanted && (await head.paths()).some(pathMatcher(wanted)) ? wanted : null;
    const found = await searchAnyForm(head, text, glob ?? undefined);
    const matches = found.matches.filter(({ path }) => found.more || !isSourceOfRequirement(spec, path));
    if (matches.length === 0) empty.push({ kind: 'search', text, glob });
    else hits.push(`The search for "${text}" does find:\n${matches.slice(0, 8).map(showMatch).join('\n')}`);
  }
  return { empty, hits };
}

import type { CitedLines, Evidence, Finding, Requirement, Spec } from '../result.js';
import { clipEnd } from '../text/clip.js';
import { pathMatcher } from '../text/glob.js';
import { MASK } from '../text/redact.js';
import type { Change, Tree } from '../workspace/tree.js';
import { confirmCitation } from './citation.js';
import type { FailingInput, Observation, Remark } from './reply.js';
import { judged, notExamined } from './requirement.js';
import { isSearchable, showMatch } from './tools.js';

const MAX_CITATIONS = 6;
const MAX_SEARCHES = 4;
const MAX_PROSE = 700;
const COMMENT = /^\s*(?:\/\/|\/\*|\*\s|\*\/|#\s|$)/;
const PATTERN = /\.[*+]|\\[bdswW.([|]|\w\|\w|\(\?[:i]|^\^|\w\$$/;
const PROSE_FILE = /\.(?:md|mdx|rst|txt|adoc)$/i;

export type Checked = { ok: true; requirement: Requirement } | { ok: false; problem: string };

/** Turns what the model observed into a requirement's status, if the repository bears it out. */
export async function confirmObservation(spec: Spec, observation: Observation, change: Change): Promise<Checked> {
  const explanation = clipEnd(observation.explanation, MAX_PROSE);
  const accept = (status: Requirement['status'], evidence: Evidence[]): Checked => ({
    ok: true,
    requirement: judged(spec, { status, basis: 'read', explanation, evidence }),
  });
  if (observation.status === 'cannot-tell') {
    const remedy = `Check ${spec.id} by hand, or turn on prove to run it.`;
    return {
      ok: true,
      requirement: notExamined(spec, {
        cause: 'unconfirmed',
        reason: `Reading did not settle it. ${explanation}`,
        remedy,
      }),
    };
  }

  const citations = await Promise.all(
    observation.citations.slice(0, MAX_CITATIONS).map((citation) => confirmCitation(citation, change)),
  );
  const lines = citations.flatMap((citation) => (citation.ok ? [citation.lines] : []));
  if (observation.status === 'needs-human') return accept('needs-human', lines);
  const bad = citations.find((citation) => !citation.ok);
  if (bad) return bad;

  if (observation.status === 'met') {
    if (spec.kind === 'constraint' && lines.length === 0)
      return accept('met', [{ kind: 'changed-files', count: change.files.length }]);
    if (lines.length === 0) return { ok: false, problem: 'It is called met, but no line is cited.' };
    if (spec.kind === 'behaviour' && lines.every(isComment))
      return { ok: false, problem: 'Only comments are cited; cite the code that does it.' };
    return accept('met', lines);
  }

  const counterexample = counterexampleOf(observation.failing_input);
  const { empty, hits } = await runSearches(observation.searches, change.head);
  const breaksConstraint = spec.kind === 'constraint' && lines.some(({ changed }) => changed);
  if (counterexample.length > 0 || breaksConstraint || (empty.length > 0 && hits.length === 0)) {
    return accept('unmet', [...counterexample, ...lines, ...empty]);
  }
  return {
    ok: false,
    problem: hits.join('\n') || 'It is called unmet, with neither a failing input nor a search for literal text.',
  };
}

/** A finding stands only on lines that the change touched. */
export async function confirmRemark(remark: Remark, change: Change): Promise<Finding[]> {
  const citation = await confirmCitation(remark.citation, change);
  const counterexample = counterexampleOf(remark.failing_input);
  if (!citation.ok || (!citation.lines.changed && counterexample.length === 0)) return [];
  return [
    {
      kind: remark.kind,
      summary: clipEnd(remark.summary, MAX_PROSE),
      basis: 'read',
      evidence: [...counterexample, citation.lines],
    },
  ];
}

function isComment({ path, quote, side }: CitedLines): boolean {
  return side === 'head' && !PROSE_FILE.test(path) && quote.split('\n').every((line) => COMMENT.test(line));
}

function counterexampleOf(failing: FailingInput): Evidence[] {
  if (!failing) return [];
  const [input = '', expected = '', actual = ''] = [failing.input, failing.expected, failing.actual].map((text) =>
    clipEnd(text, MAX_PROSE),
  );
  return input.trim() && expected !== actual ? [{ kind: 'counterexample', input, expected, actual, ran: false }] : [];
}

async function runSearches(
  searches: Observation['searches'],
  head: Tree,
): Promise<{ empty: Evidence[]; hits: string[] }> {
  const empty: Evidence[] = [];
  const hits: string[] = [];
  // No file holds a pattern as written, or the mask that the model saw in place of a secret.
  const telling = searches.filter(({ text }) => isSearchable(text) && !PATTERN.test(text) && !text.includes(MASK));
  for (const { text, glob: wanted } of telling.slice(0, MAX_SEARCHES)) {
    // A glob that matches no file would make any search come up empty.
    const glob = wanted && (await head.paths()).some(pathMatcher(wanted)) ? wanted : null;
    const { matches } = await head.search(text, glob ?? undefined);
    if (matches.length === 0) empty.push({ kind: 'search', text, glob });
    else hits.push(`The search for "${text}" does find:\n${matches.slice(0, 8).map(showMatch).join('\n')}`);
  }
  return { empty, hits };
}

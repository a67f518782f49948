import {
  type AuditOptions, type AuditTask, type Cause, type Check, type CheckName, type Checks, type CitedLines,
  type Counterexample, type CoverageCheck, type CritiqueOptions, type CritiqueTask, type Evidence, type Fault,
  type Finding, type IssueVerdict, type LintCheck, type Message, type Model, type ModelReply, type ModelRequest,
  type NotRead, type Outcome, type Probe, type Proof, type RefineOptions, type RefineTask, type Refinement,
  type Repair, type Requirement, type Review, type Round, type SettingsInput, type Spec, type Status, type Stop,
  type Suggestion, type TestCheck, type ToolCall, type Usage, type Verdict,
  type Behaviour, type Contrast, type Difference, type Picture,
  audit, createModel, critique, refine,
} from 'issuegate';
import { cwd, issue, replies, url } from './given.js';

function textOf(message: Message): string {
  switch (message.role) {
    case 'user':
      return message.text;
    case 'assistant':
      return message.text + message.toolCalls.map(({ id, name }: ToolCall) => id + name).join();
    case 'tool':
      return message.results.map(({ id, text }) => id + text).join();
  }
}

const model: Model = {
  name: 'scripted',
  needsControl: false,
  async complete(request: ModelRequest): Promise<ModelReply> {
    const { purpose, system, messages, schema, maxOutputTokens, signal } = request;
    signal?.throwIfAborted();
    const input = (system + messages.map(textOf).join()).length;
    const text = schema ? JSON.stringify(replies[purpose]) : String(replies[purpose]);
    return { text, toolCalls: [], stop: 'end', usage: { input, output: Math.min(10, maxOutputTokens), cacheRead: 0 } };
  },
};

const settings: SettingsInput = { 'fail-on': ['missing', 'partial'], timeout: 60, 'max-cost': '3', price: ['1/1'], prove: false };
const progress: string[] = [];
const task: AuditTask = { issue, cwd, base: 'main', head: 'change', description: '' };
const options: AuditOptions = { model, critic: model, settings, onProgress: (line) => void progress.push(line) };
const { signal } = new AbortController();
let memory = '';
const review: Review = await audit(task, { ...options, signal, memory, onMemory: (text) => void (memory = text) });
if (!(await audit(task, { ...options, memory })).reused) throw new Error('The memory was not used.');

const finished: CritiqueTask = { original_request: 'Fix it.', final_response: 'Fixed.', tool_trace: [{ tool: 'edit' }] };
const served: CritiqueOptions = { model: createModel({ provider: 'anthropic', 'base-url': url, 'api-key': 'dummy-key' }) };
const outcome: Outcome = await critique(finished, { ...served, signal });

const rounds: Round[] = [];
const text: RefineTask = { task: 'Report.', draft: 'It flew.', sources: [{ name: 'log', text: 'It flew.' }] };
const loop: RefineOptions = {
  model,
  check: async (draft) => ({ passed: draft.includes('flew'), output: '' }),
  settings: { criteria: [{ name: 'rigour', weight: 1, description: 'Claims no more than is known.' }], 'max-iterations': 2 },
  onRound: (round) => void rounds.push(round),
};
const refinement: Refinement = await refine(text, { ...loop, signal });

// Never called: it holds each field of the result to its type.
export function read(result: Review, name: CheckName, fault: Fault): unknown[] {
  const marks: Record<Verdict, number> = { satisfied: 0, partial: 1, unknown: 2, missing: 3 };
  const statuses: Record<Status, number> = { met: 0, unmet: 1, 'needs-human': 2, 'not-examined': 3, waived: 4, deferred: 5 };
  const causes: Cause[] = ['setup', 'no-key', 'model', 'too-large', 'timeout', 'unconfirmed', 'not-measured', 'nothing-checkable', 'no-issue', 'issue-unreadable', 'github', 'skipped', 'overridden', 'internal', fault.cause];
  const stops: Stop[] = ['target-reached', 'max-iterations', 'plateau', 'near-identical', 'oscillation', 'trivial-changes', 'cost-spent', 'time-spent', 'gave-up', 'model-fault'];
  const [first]: IssueVerdict[] = result.issues;
  const [requirement]: Requirement[] = result.requirements;
  const spec: Spec = requirement;
  const [finding]: Finding[] = result.findings;
  const evidence: Evidence[] = [...requirement.evidence, ...finding.evidence];
  const [lines]: CitedLines[] = evidence.filter((item) => item.kind === 'lines');
  const [example]: Counterexample[] = evidence.filter((item) => item.kind === 'counterexample');
  const checks: Checks = result.checks!;
  const check: Check = checks[name]!;
  const [tests, lint, coverage]: [TestCheck, LintCheck, CoverageCheck] = [checks.test!, checks.lint!, checks.coverage!];
  const proof: Proof = result.proof!;
  const [probe]: Probe[] = proof.probes;
  const repair: Repair = result.repair!;
  const [suggestion]: Suggestion[] = repair.suggestions;
  const [unread]: NotRead[] = result.change!.not_read;
  const usage: Usage = result.usage;
  const texts: string[] = [
    result.suggested_follow_up, ...result.missing_items, ...result.notices, result.change!.base, first.ref, first.title,
    spec.issue, spec.id, spec.text, spec.quote, spec.kind, requirement.explanation, requirement.waiver!.by,
    requirement.waiver!.reason, finding.kind, finding.summary, finding.basis, lines.path, lines.quote, lines.side,
    example.input, example.expected, example.actual, check.status, check.summary, check.output, ...tests.fixed,
    ...tests.flaky, ...tests.added, ...tests.vanished, ...tests.already_failing, ...tests.newly_skipped,
    tests.newly_failing[0].message, lint.new_findings[0].rule, coverage.uncovered[0].path, probe.path, probe.source,
    probe.command, probe.outcome, proof.unproven[0].reason, proof.withdrawn[0].accusation, repair.reason, repair.stop,
    ...repair.fixes, ...repair.pinned_tests, ...suggestion.lines, unread.path, unread.why, fault.reason, fault.remedy,
  ];
  const optional: (string | null)[] = [
    result.reason, result.cause, result.change!.head, first.url, requirement.basis, requirement.follow_up,
    requirement.was, check.command, check.basis, probe.requirement, repair.patch, repair.assurance, usage.model,
  ];
  const numbers: number[] = [
    result.version, result.change!.files, marks[result.verdict], statuses[requirement.status], lines.start, lines.end,
    tests.totals!.passed, lint.newly_suppressed, suggestion.start, usage.calls, usage.input_tokens, usage.output_tokens,
    usage.seconds, first.sub_issues!.total, repair.rounds[0].number,
  ];
  const figures: (number | null)[] = [usage.cost, spec.threshold, check.exit_code, coverage.percent, coverage.minimum, coverage.total_percent, repair.best, repair.cost];
  const flags: boolean[] = [result.passed, result.reused, first.closes, spec.core, lines.changed, example.ran];
  // @ts-expect-error: the types are real, not any
  const wrong: number = result.verdict;
  return [causes, stops, texts, optional, numbers, figures, flags, wrong];
}

export function readNewer(result: Review, message: Message): unknown[] {
  const behaviour: Behaviour = result.behaviour!;
  const [difference]: Difference[] = behaviour.differences;
  const [contrast]: Contrast[] = difference.observations;
  const pictures: Picture[] = message.role === 'user' ? (message.pictures ?? []) : [];
  const given: SettingsInput = { effort: 'high', images: false, rules: ['Documented.', { text: 'Tested.', core: true }], 'spec-paths': ['specs'] };
  const texts: string[] = [
    behaviour.status, difference.ruling, difference.summary, contrast.input, contrast.command, contrast.before.kind,
    contrast.after.text, pictures[0].mediaType, pictures[0].data, result.requirements[0].picture!,
  ];
  const cause: Cause = 'tracker';
  return [given, texts, cause];
}

console.log(JSON.stringify({
  audit: [review.verdict, review.passed, review.requirements.map(({ status }) => status), progress.length > 0],
  critique: outcome.verdict,
  refine: [refinement.draft, refinement.score, refinement.verified, refinement.stop, refinement.best, rounds.length],
}));

import { audit } from '../audit/audit.js';
import { readDescription } from '../audit/description.js';
import { outageIn, wasRead } from '../audit/requirement.js';
import { deriveVerdict } from '../audit/verdict.js';
import { fixRequirements } from '../issue/requirements.js';
import { prove } from '../proof/prove.js';
import { regressionCheck } from '../proof/regression-check.js';
import { runProbe } from '../proof/run.js';
import { repair } from '../repair/repair.js';
import { type Checks, CHECK_NAMES, type CheckName, isMeasured, type LintCheck } from '../result/checks.js';
import { type Finding, isConfirmedRegression, isOfTests, type Requirement, fullId } from '../result/requirement.js';
import { valuesIn } from '../settings/settings.js';
import { NO_CACHE, recall, type Cache } from '../state/cache.js';
import { count } from '../text/clip.js';
import { digest } from '../text/digest.js';
import { visibleMarkdown } from '../text/markdown.js';
import { redactAll } from '../text/redact.js';
import { issueKey } from '../tracker/issue.js';
import { VERSION } from '../version.js';
import type { Change, Tree } from '../workspace/tree.js';
import { isConfidential } from './confidential.js';
import { statusesOf } from './decide.js';
import type { Examined, Judged, Listed, Measured, ReviewRequest } from './request.js';

// Each step recalls its stage's result if the stage's input is the same, and runs the stage if not.

// These differ between two runs that found the same.
const INCIDENTAL_TO_CHECKS = [
  'output',
  'summary',
  'message',
  'line',
  'exit_code',
  'totals',
  'flaky',
  'already_failing',
  'fixed',
];

/** Content alone: commit ids and messages are absent, so an empty or reworded commit changes no key. */
function keyOf({
  change,
  checks,
  ...input
}: {
  change: Change;
  checks: Checks | null;
  [name: string]: unknown;
}): string {
  const facts = JSON.stringify(checks, (name, value: unknown) => {
    if (INCIDENTAL_TO_CHECKS.includes(name)) return undefined;
    return Array.isArray(value) && name === 'new_findings' ? value.toSorted(byPlace) : value;
  });
  return digest([VERSION, change.base.id, change.head.id, JSON.parse(facts), input]);
}

function byPlace(a: LintCheck['new_findings'][number], b: LintCheck['new_findings'][number]): number {
  return `${a.path} ${a.rule}`.localeCompare(`${b.path} ${b.rule}`);
}

/** Each issue's requirements: remembered until the issue changes, else asked for without showing the change. */
export async function listRequirements({
  issues,
  state,
  services,
  settings,
}: Pick<ReviewRequest, 'issues' | 'state' | 'services' | 'settings'>): Promise<Listed> {
  const listed: Listed = { specLists: [], faults: new Map() };
  for (const issue of issues) {
    const earlier = state.decisions.specLists.find((list) => list.issue === issue.ref);
    const key = issueKey(issue);
    if (earlier && (issue.pinned || earlier.key === key)) {
      listed.specLists.push(earlier);
      continue;
    }
    services.progress(`Reading the requirements of ${issue.ref}`);
    const fixed = await fixRequirements(issue, earlier?.specs ?? [], services.models.asker, settings.images);
    // Redacted now, since they are remembered so and must give the same key next time.
    if (fixed.ok)
      listed.specLists.push(
        redactAll({ issue: issue.ref, key, specs: fixed.specs, notices: fixed.notices }, services.redact),
      );
    else listed.faults.set(issue.ref, fixed.fault);
  }
  return listed;
}

/**
 * A run that a comment or an issue started has no checkout and no reports, and may lack the project's tools.
 * It takes what an earlier run measured on the same trees, so that a waiver does not turn a failing check unknown.
 */
export async function measure(request: ReviewRequest, { faults }: Listed): Promise<Measured> {
  const { change, settings, services, state, earlierChecks } = request;
  if ([...faults.values()].some(({ cause }) => cause === 'setup')) return { checks: null, kept: null, notices: [] };

  const basis = {
    trees: digest([change.base.id, change.head.id]),
    settings: digest(valuesIn(settings, 'Setup', 'Checks')),
  };
  const known = earlierChecks !== 'ignore' && state.cache.measured?.trees === basis.trees ? state.cache.measured : null;
  const isComplete = known && CHECK_NAMES.every((name) => known.checks[name]?.status !== 'not-measured');
  const suffices = earlierChecks === 'take' && isComplete && known.settings === basis.settings;

  let checks = known?.checks ?? null;
  if (services.meter && !suffices) {
    services.progress('Running the checks');
    checks = bestOf(await services.meter.compare(change.base, change.head), checks);
  }
  const measured = CHECK_NAMES.filter((name) => isMeasured(checks?.[name] ?? null));
  const recalled = measured.some((name) => checks?.[name] === known?.checks[name]);
  return {
    checks,
    kept: checks && measured.length > 0 ? { ...basis, checks } : null,
    notices: recalled ? ['The checks were measured by an earlier run on the same content.'] : [],
  };
}

function bestOf(fresh: Checks, known: Checks | null): Checks {
  const best = <Name extends CheckName>(name: Name): Checks[Name] =>
    known && isMeasured(known[name]) && !isMeasured(fresh[name]) ? known[name] : fresh[name];
  return { ...fresh, test: best('test'), lint: best('lint'), coverage: best('coverage') };
}

/** The findings for this content: remembered where they settle an issue, or else read and then proved. */
export async function judgeAndProve(
  request: ReviewRequest,
  { specLists, faults }: Listed,
  checks: Checks | null,
): Promise<Judged> {
  const { issues, change, settings, services, state } = request;
  const key = keyOf({
    specLists: Object.fromEntries(specLists.map((list) => [list.issue, list])),
    change,
    checks,
    model: services.models.name,
    settings: valuesIn(settings, 'Model', 'Limits', 'Setup', 'Sandbox', 'Proof'),
  });
  const remembered = recall(state.cache.judged, key);
  const kept = settledOf(request, remembered?.requirements ?? []);
  const { proved, compared } = state.cache;
  const awaitsComparison = settings.prove && compared?.behaviour.status === 'interrupted';
  if (remembered && kept.length > 0 && kept.length === remembered.requirements.length && !awaitsComparison) {
    const shown = settings.prove ? state.cache : NO_CACHE;
    const [proof, behaviour] = [shown.proved?.proof ?? null, shown.compared?.behaviour ?? null];
    return { ...remembered, proof, proved, behaviour, compared, reused: true };
  }

  const specs = specLists
    .filter(({ issue }) => !kept.some((other) => other.issue === issue))
    .flatMap(({ specs }) => specs);
  if (specs.length > 0) {
    services.progress(
      `Judging ${count(specs.length, 'requirement')} against ${count(change.files.length, 'changed file')}`,
    );
  }
  const reading = await audit(
    { issues, specs, change, checks, tokenBudget: settings['token-budget'] },
    services.models.asker,
  );
  const { findings, notRead } = remembered && kept.some(wasRead) ? remembered : reading;
  const read = { key, requirements: [...kept, ...reading.requirements], findings, notRead, reused: false };
  // An issue that asks nothing checkable still leaves behaviour to compare, as a refactoring's description does.
  const isStopped = outageIn(read.requirements) || (read.requirements.length === 0 && faults.size > 0);
  if (!settings.prove || isStopped) return { ...read, proof: null, proved, behaviour: null, compared };

  // A model names each probe after what the issue asks, and the log is public.
  const progress = isConfidential(issues) ? () => {} : services.progress;
  const proven = await prove(
    {
      issues,
      change,
      checks,
      settings,
      compared,
      known: proved,
      requirements: read.requirements,
      findings: findings.filter(({ basis }) => basis === 'read'),
    },
    { ...services, asker: services.models.asker, progress },
  );
  const requirements = [...kept, ...proven.requirements.slice(kept.length)];
  return { ...read, ...proven, requirements, behaviour: proven.compared.behaviour };
}

/**
 * The requirements of the issues whose verdict stands. An `unknown` is never reused, nor a `met` whose probe came
 * to no result: the next run may get an answer.
 */
function settledOf(request: ReviewRequest, requirements: Requirement[]): Requirement[] {
  const { proved, described } = request.state.cache;
  const probes = request.settings.prove ? (proved?.proof.probes ?? []) : [];
  const unrun = new Set(probes.filter(({ outcome }) => outcome === 'not-run').map(({ requirement }) => requirement));
  const now = statusesOf(request, requirements, { ok: true, deferred: described?.deferred ?? [], claims: [] });
  return request.issues.flatMap(({ ref }) => {
    const own = now.filter(({ issue }) => issue === ref);
    const awaitsProbe = own.some((requirement) => requirement.status === 'met' && unrun.has(fullId(requirement)));
    return awaitsProbe || deriveVerdict(own).verdict === 'unknown'
      ? []
      : requirements.filter(({ issue }) => issue === ref);
  });
}

/** The description's declared scope and unsupported claims. It has its own key, so editing it re-judges nothing else. */
export async function readScope(
  { description, issues, change, services, state }: ReviewRequest,
  { key: judged, requirements }: Judged,
  checks: Checks | null,
): Promise<Examined['described']> {
  const parts = issues.filter(({ link }) => link === 'part').map(({ ref }) => ref);
  const key = keyOf({ judged, change, checks, description: visibleMarkdown(description), parts: parts.toSorted() });
  const remembered = recall(state.cache.described, key);
  if (remembered) return { ok: true, ...remembered };

  const fault = outageIn(requirements);
  if (fault && parts.length > 0) return { key, ok: false, fault };
  if (fault || requirements.length === 0) return { ok: true, key: '', deferred: [], claims: [] };
  return {
    key,
    ...(await readDescription({ description, issues, requirements, change, checks }, services.models.asker)),
  };
}

/** Null when no repair is wanted or needed. */
export async function proposeRepair(
  { issues, change, settings, services, state }: ReviewRequest,
  { judged, measured: { checks } }: Examined,
  { requirements, findings }: { requirements: Requirement[]; findings: Finding[] },
): Promise<Cache['repaired']> {
  if (!settings.repair || isConfidential(issues)) return null;
  const regressions = findings.filter((finding) => isConfirmedRegression(finding) && !isOfTests(finding));
  const statuses = Object.fromEntries([
    ...requirements.map((requirement) => [fullId(requirement), requirement.status] as const),
    ...regressions.map(({ id = '' }) => [id, 'unmet'] as const),
  ]);
  const key = keyOf({ judged: judged.key, change, checks, statuses, settings: valuesIn(settings, 'Critic', 'Loop') });
  const remembered = recall(state.cache.repaired, key);
  // An outage or a slow machine says nothing about the content, so a loop that they cut short runs again.
  const cutShort = remembered?.repair.patch === null && ['model-fault', 'time-spent'].includes(remembered.repair.stop);
  if (remembered && !cutShort) return remembered;

  const reaudit = async (head: Tree, measured: Checks | null) => {
    const patched = { ...change, head, headCommit: null, files: await head.diffFrom(change.base) };
    const specs = requirements.filter(({ status }) => status !== 'waived' && status !== 'deferred');
    const input = { issues, specs, change: patched, checks: measured, tokenBudget: settings['token-budget'] };
    return (await audit(input, services.models.asker)).requirements;
  };
  const waived = findings.flatMap(({ waiver, evidence }) => (waiver ? evidence : []));
  const probes = (judged.proof?.probes ?? [])
    .filter(({ outcome }) => outcome === 'passes' || outcome === 'fails')
    .filter(({ path }) => !waived.some((item) => item.kind === 'probe' && item.path === path));
  const means = { change, runner: services.runner, settings };
  const result = await repair(
    { issues, requirements, regressions, change, checks, settings, probes },
    {
      ...services,
      reaudit,
      runProbe: (probe, tree) => runProbe(probe, tree, means),
      stillRegressed: regressionCheck(judged.compared?.script ?? null, regressions, means),
    },
  );
  return result && { key, repair: result };
}

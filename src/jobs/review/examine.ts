import { readDescription } from '../../stages/audit/description.js';
import { outageIn } from '../../stages/audit/requirement.js';
import { fixRequirements } from '../../stages/issue/requirements.js';
import { type Checks, CHECK_NAMES, type CheckName, isMeasured } from '../../core/result/checks.js';
import { type Finding, fingerprint } from '../../core/result/requirement.js';
import { valuesIn } from '../../core/settings/settings.js';
import { recall } from './cache.js';
import { digest } from '../../core/text/digest.js';
import { visibleMarkdown } from '../../core/text/markdown.js';
import { redactAll } from '../../core/text/redact.js';
import { issueKey, withoutCourtesies } from '../../core/result/issue.js';
import { VERSION } from '../../core/version.js';
import type { Examined, Judged, Listed, Measured, ReviewRequest } from './request.js';

// Each step recalls its stage's result if the stage's input is the same, and runs the stage if not.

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
    if (earlier && (issue.pinned || earlier.key === key || earlier.key === issueKey(withoutCourtesies(issue)))) {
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
  if ([...faults.values()].some(({ cause }) => cause === 'setup'))
    return { checks: null, kept: null, onBase: state.cache.onBase, notices: [] };

  const basis = {
    trees: digest([change.base.id, change.head.id]),
    settings: digest(valuesIn(settings, 'Setup', 'Checks')),
  };
  const known = earlierChecks !== 'ignore' && state.cache.measured?.trees === basis.trees ? state.cache.measured : null;
  const isComplete = known && CHECK_NAMES.every((name) => known.checks[name]?.status !== 'not-measured');
  const suffices = earlierChecks === 'take' && isComplete && known.settings === basis.settings;

  const key = digest([VERSION, change.base.id, basis.settings, valuesIn(settings, 'Sandbox')]);
  const runs = { ...recall(state.cache.onBase, key)?.runs };
  let checks = known?.checks ?? null;
  if (services.meter && !suffices) {
    services.progress('Running the checks');
    checks = bestOf(await services.meter.compare(change.base, change.head, runs), checks);
  }
  const measured = CHECK_NAMES.filter((name) => isMeasured(checks?.[name] ?? null));
  const recalled = measured.some((name) => checks?.[name] === known?.checks[name]);
  return {
    checks,
    kept: checks && measured.length > 0 ? { ...basis, checks } : null,
    onBase: Object.keys(runs).length > 0 ? { key, runs } : null,
    notices: recalled ? ['The checks were measured by an earlier run on the same content.'] : [],
  };
}

function bestOf(fresh: Checks, known: Checks | null): Checks {
  const best = <Name extends CheckName>(name: Name): Checks[Name] =>
    known && isMeasured(known[name]) && !isMeasured(fresh[name]) ? known[name] : fresh[name];
  return { ...fresh, test: best('test'), lint: best('lint'), coverage: best('coverage') };
}

/** The description's declared scope and unsupported claims. It has its own key, so editing it re-judges nothing else. */
export async function readScope(
  { description, issues, change, services, state }: ReviewRequest,
  { footing, requirements, receded }: Judged,
  checks: Checks | null,
): Promise<Examined['described']> {
  const parts = issues.filter(({ link }) => link === 'part').map(({ ref }) => ref);
  const asked = requirements.map(fingerprint).toSorted();
  const key = digest([footing?.terms, asked, visibleMarkdown(description), parts.toSorted()]);
  const remembered = recall(state.cache.described, key);
  // Any file may answer a claim. A description that held is doubted again only when the change does less than it did.
  const revisionFor = (claims: Finding[]) => (claims.length > 0 || !footing ? change.head.id : footing.revision);
  const revision = revisionFor(remembered?.claims ?? []);
  const holds = remembered?.claims.length === 0 && parts.length === 0 && !receded;
  if (remembered && (holds || remembered.revision === revision)) return { ok: true, ...remembered };

  const fault = outageIn(requirements);
  if (fault && parts.length > 0) return { key, revision, ok: false, fault };
  if (fault || requirements.length === 0) return { ok: true, key: '', revision, deferred: [], claims: [] };
  const read = await readDescription({ description, issues, requirements, change, checks }, services.models.asker);
  return { ...read, key, revision: revisionFor(read.ok ? read.claims : []) };
}

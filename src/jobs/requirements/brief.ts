import { rulesFor, ruleId } from '../gate/rules.js';
import { findDoubts } from '../../stages/issue/doubts.js';
import type { Brief } from '../../core/result/brief.js';
import type { Fault } from '../../core/result/causes.js';
import { type Spec, fullId, RULES } from '../../core/result/requirement.js';
import { listRequirements } from '../review/steps.js';
import type { Settings } from '../../core/settings/settings.js';
import { type State, withDecisions } from '../review/state.js';
import { redactAll } from '../../core/text/redact.js';
import type { LinkedIssues } from '../../adapters/trackers/tracker.js';
import type { Services } from '../review/request.js';
import { agreedLists } from './agreed-lists.js';

/**
 * Lists the requirements, and marks those that are vague or cannot be checked from code.
 * An audit that is given the returned state uses the same list.
 */
export async function buildBrief(
  linked: LinkedIssues,
  settings: Settings,
  services: Services,
  state: State,
): Promise<{ brief: Brief; state: State }> {
  const rules = rulesFor(settings.rules, null);
  const agreed = agreedLists(linked.issues, { gateId: settings['gate-id'], secret: null });
  const issues = [...agreed.issues, ...(rules ? [rules] : [])];
  const { specLists, faults } = await listRequirements({ issues, state: agreed.applyTo(state), services, settings });
  const specs = specLists.flatMap((list) => list.specs);
  const doubts = await findDoubts(issues, specs, services.models.asker);
  const failures = [
    ...faults.values(),
    ...linked.unread.map(({ fault }) => fault),
    ...('cause' in doubts ? [doubts] : []),
  ];
  const pathsOf = ({ issue, id }: Spec) =>
    (issue === RULES && settings.rules.find((_, at) => ruleId(at) === id)?.paths) || [];
  const brief: Brief = {
    issues: issues.map(({ ref, title, url }) => ({ ref, title, url })),
    requirements: specs.map((spec) => ({
      ...spec,
      paths: pathsOf(spec),
      doubt: ('cause' in doubts ? null : doubts.get(fullId(spec))) ?? null,
    })),
    notices: [
      ...linked.notices,
      ...agreed.notices,
      ...specLists.flatMap(({ notices }) => notices),
      ...services.notices(),
    ],
    fault: failures.find(({ cause }) => cause === 'setup') ?? failures[0] ?? null,
  };
  const others = state.decisions.specLists.filter(({ issue }) => !specLists.some((list) => list.issue === issue));
  return {
    brief: redactAll(brief, services.redact),
    state: withDecisions(state, { specLists: [...others, ...specLists] }),
  };
}

export function failedBrief(fault: Fault): Brief {
  return { issues: [], requirements: [], notices: [], fault };
}

import { audit } from '../../src/stages/audit/audit.js';
import { plainIssue } from '../../src/core/result/issue.js';
import { ISSUE } from './audit-script.js';
import { scriptedAsker } from './scripted-model.js';

/** Runs the audit stage alone. Each of `specs` overrides a core behaviour; `first` is the first requirement. */
export async function auditWith(
  change,
  script,
  { specs = [{}], checks = null, tokenBudget = 600_000, settings, earlier, body = ISSUE.body } = {},
) {
  const asker = scriptedAsker(script, settings);
  const defaults = {
    issue: '#1',
    text: '`toCsv` quotes fields',
    quote: 'toCsv',
    core: true,
    kind: 'behaviour',
    threshold: null,
    amendment: null,
  };
  const input = {
    issues: [plainIssue('#1', ISSUE.title, body)],
    specs: specs.map((spec, index) => ({ ...defaults, id: `R${index + 1}`, ...spec })),
    change,
    checks,
    tokenBudget,
    earlier,
  };
  const result = await audit(input, asker);
  return { ...result, issues: input.issues, first: result.requirements[0], requests: asker.requests };
}

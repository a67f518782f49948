import { gated } from '../../../src/jobs/gate/gate.js';
import { openServices } from '../../../src/entry/services.js';
import { review } from '../../../src/jobs/review/review.js';
import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { NO_STATE, stateFromJson, stateToJson } from '../../../src/jobs/review/state.js';
import { plainIssue } from '../../../src/core/result/issue.js';
import { openMeter } from '../../../src/stages/measure/meter.js';
import { ISSUE, SCRIPT } from '../../support/audit-script.js';
import { CLEAN_ENV } from '../../support/bundle.js';
import { scriptedModel } from '../../support/scripted-model.js';

/** `memory` is an earlier result's, and goes through its stored form. */
export async function run(change, { script, issue, given, env, runner, app, memory = NO_STATE, ...request } = {}) {
  const model = scriptedModel({ ...SCRIPT, ...script });
  const settings = resolveSettings({ ...given });
  const opened = openServices(settings, {
    env: { ...CLEAN_ENV, ...env },
    checkout: null,
    untrusted: false,
    progress() {},
    model,
  });
  const services = runner ? { ...opened, runner, meter: openMeter(settings, runner, null) } : opened;
  if (app) services.app = app;
  const issues = [{ ...plainIssue('#1', ISSUE.title, ISSUE.body), link: 'closes', ...issue }];
  const usual = { description: 'Fixes #1', waivers: [], mayDefer: () => true, earlierChecks: 'ignore', gatePaths: [] };
  const result = await review({ issues, change, settings, services, state: memory, ...usual, ...request });
  services.close();
  return {
    ...gated(result.review, settings),
    memory: stateFromJson(stateToJson(result.state)),
    requests: model.requests,
    asked: model.requests.map(({ purpose }) => purpose),
  };
}

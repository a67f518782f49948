// The part of `init` that tries to start the repository's web app.
import { hasCredentials, openModels } from '../../adapters/model/open.js';
import type { RawSettings } from '../../core/settings/resolve.js';
import type { Settings } from '../../core/settings/settings.js';
import { redactor } from '../../core/text/redact.js';
import { findApp, type TriedApp } from '../../jobs/init/app.js';
import type { AppClues } from '../../jobs/init/app-rules.js';
import { deadlineOf, knownSecrets, localApp, sandboxFault } from '../services.js';
import { progress } from './init-progress.js';
import type { Checkout } from './init-tests.js';

export async function tryAppIn(clues: AppClues, checks: RawSettings, checkout: Checkout): Promise<TriedApp | null> {
  const { tree, root, settings, notices } = checkout;
  const signal = deadlineOf(settings);
  if (!clues.isWebApp || (await sandboxFault(settings, signal))) return null;
  // A model's commands run only in a sandbox.
  const mayAsk = hasCredentials(settings, process.env) && settings.sandbox !== 'none';
  const redact = redactor(knownSecrets(settings, process.env));
  const models = mayAsk ? openModels(settings, { env: process.env, signal, redact }) : null;
  const openApp = (own: Settings) => localApp(own, root, signal);
  const tried = await findApp(clues, { tree, settings, checks, asker: models?.asker ?? null, openApp, progress });
  notices.push(...(models?.notices() ?? []));
  return tried;
}

import { z } from 'zod';
import { openModels } from '../../../src/adapters/model/open.js';
import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { redactor } from '../../../src/core/text/redact.js';
import { startModelServer } from '../../support/model-server.js';

export const KEY = 'dummy-key-for-tests';
// Bedrock has structured output only for some models.
const MODELS = { bedrock: 'global.anthropic.claude-sonnet-4-6', openai: 'gpt-5.6', 'openai-compatible': 'local-model' };
export const PROVIDERS = ['anthropic', 'bedrock', 'vertex', 'foundry', 'openai', 'openai-compatible'];

export const schema = z.object({ status: z.enum(['met', 'needs-human']), note: z.string().max(200) });
export const ANSWER = { status: 'met', note: 'fine' };

export function question(changes = {}) {
  return { purpose: 'judge', subject: 'a change', system: 'Judge it.', prompt: 'The change.', ...changes };
}

export function readTool(run = ({ path }) => `text of ${path}`) {
  return {
    name: 'read',
    description: 'Reads a file',
    parameters: z.object({ path: z.string() }),
    run: async (args) => run(args),
  };
}

export function open(given, options = {}) {
  const settings = resolveSettings(given);
  const signal = AbortSignal.timeout(settings.timeout * 1000);
  return openModels(settings, { env: {}, signal, redact: redactor([KEY]), sleep: async () => {}, ...options });
}

/** The real clients, pointed at a new stand-in server. */
export async function serve(
  provider,
  script,
  { server: serverOptions, env = { GOOGLE_CLOUD_PROJECT: 'shop' }, signal, sleep, ...given } = {},
) {
  const server = await startModelServer(script, serverOptions);
  const models = open(
    { provider, 'base-url': server.url, model: MODELS[provider], 'api-key': KEY, ...given },
    { env, ...(signal && { signal }), ...(sleep && { sleep }) },
  );
  return { server, models, ask: (changes) => models.asker.json(question(changes), schema) };
}

// A real LiteLLM between the CLI and the stand-in for Anthropic.
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { BASE, ISSUE, SCRIPT, UNFINISHED } from '../support/audit-script.js';
import { CLEAN_ENV, runCli } from '../support/bundle.js';
import { startModelServer } from '../support/model-server.js';
import { demandLoopbackOnly } from '../support/offline.js';
import { makeRepository, scratchDirectory, writeFiles } from '../support/repository.js';
import { forward, serve } from './serve.js';

// The network namespace is the test's own, so the port is free.
const GATEWAY = 'http://127.0.0.1:4000';
const MODEL = 'claude-sonnet-5-6';
const KEY = 'sk-dummy-gateway';

/** The stand-in knows only the newest API version, and LiteLLM speaks the first. */
function asNewestVersion({ path, headers, body: sent }) {
  const { metadata: _, thinking: __, output_format: format, ...body } = sent;
  return {
    path,
    headers: { ...headers, authorization: 'Bearer dummy', 'anthropic-version': '2026-10-21' },
    body: { ...body, ...(format && { output_config: { ...body.output_config, format } }) },
  };
}

async function startLiteLLM(model) {
  demandLoopbackOnly();
  const upstream = await serve((request, response) => forward(model, asNewestVersion(request), response));
  const home = scratchDirectory();
  writeFiles(home, {
    'litellm.yaml': stringify({
      model_list: [
        { model_name: MODEL, litellm_params: { model: `anthropic/${MODEL}`, api_base: upstream, api_key: 'dummy' } },
      ],
      router_settings: { num_retries: 0, disable_cooldowns: true },
      litellm_settings: { telemetry: false },
      general_settings: { master_key: KEY, forward_client_headers_to_llm_api: true },
    }),
  });
  const gateway = execa('litellm', ['--config', 'litellm.yaml', '--host', '127.0.0.1', '--port', '4000'], {
    cwd: home,
    env: {
      PATH: CLEAN_ENV.PATH,
      HOME: home,
      LITELLM_LOCAL_MODEL_COST_MAP: 'True',
      LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS: 'True',
    },
    extendEnv: false,
    reject: false,
  });
  onTestFinished(() => gateway.kill() && gateway);
  const isUp = () =>
    fetch(`${GATEWAY}/health/liveliness`).then(
      ({ ok }) => ok,
      () => false,
    );
  await vi.waitUntil(isUp, { timeout: 150_000, interval: 500 });
}

test('an audit works through each of its APIs, and provider anthropic keeps the cache marks', async () => {
  const model = await startModelServer(SCRIPT);
  await startLiteLLM(model);
  const { root } = makeRepository({ ...BASE, 'issue.md': `# ${ISSUE.title}\n\n${ISSUE.body}\n` }, UNFINISHED);
  async function audit(flags, env) {
    const before = model.requests.length;
    const { json } = await runCli(['audit', '--issue', join(root, 'issue.md'), '--json', ...flags], { cwd: root, env });
    const cached = model.requests.slice(before).every(({ body }) => JSON.stringify(body).includes('cache_control'));
    return { ...json, cached };
  }
  const through = (provider) =>
    audit(['--provider', provider, '--base-url', GATEWAY, '--model', MODEL], { ISSUEGATE_API_KEY: KEY });
  const found = { verdict: 'missing', reason: null };

  expect(await audit([], { ANTHROPIC_BASE_URL: GATEWAY, ANTHROPIC_AUTH_TOKEN: KEY })).toMatchObject({
    ...found,
    cached: true,
  });
  expect(await through('openai-compatible')).toMatchObject({
    ...found,
    notices: expect.arrayContaining([expect.stringContaining('only the prompt describes')]),
  });
  expect(await through('openai')).toMatchObject(found);
});

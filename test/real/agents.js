// How to start each coding agent against a scripted model, and how that model speaks the agent's API.
import { serverSentEvents } from '../support/model-server/http.js';

const BYPASS_TRUST = '--dangerously-bypass-hook-trust';
let ids = 0;

/**
 * `home` gives the files of a scratch home, and `command` the arguments. `isTurn` tells the agent's own requests from
 * its side questions. `reply` answers one with `{text}` or `{tool, input}`, where `tool` is ours unless it is `own`.
 */
export const AGENTS = {
  claude: {
    home: () => ({}),
    env: (url) => ({
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_AUTH_TOKEN: 'dummy-agent-token',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_AUTOUPDATER: '1',
      DISABLE_TELEMETRY: '1',
    }),
    command: (prompt, resume) => [
      '-p',
      prompt,
      ...(resume ? ['--continue'] : []),
      '--allowedTools',
      'mcp__issuegate,Bash',
    ],
    isTurn: ({ tools }) => tools?.length > 0,
    reply(response, { text, tool, input, own }) {
      const send = serverSentEvents(response);
      const usage = { input_tokens: 10, output_tokens: 10 };
      const block = tool
        ? { type: 'tool_use', id: `toolu_${++ids}`, name: own ? tool : `mcp__issuegate__${tool}`, input: {} }
        : { type: 'text', text: '' };
      const delta = tool
        ? { type: 'input_json_delta', partial_json: JSON.stringify(input) }
        : { type: 'text_delta', text };
      const message = { id: `msg_${++ids}`, type: 'message', role: 'assistant', model: 'scripted', content: [], usage };
      send({ type: 'message_start', message });
      send({ type: 'content_block_start', index: 0, content_block: block });
      send({ type: 'content_block_delta', index: 0, delta });
      send({ type: 'content_block_stop', index: 0 });
      send({ type: 'message_delta', delta: { stop_reason: tool ? 'tool_use' : 'end_turn' }, usage });
      send({ type: 'message_stop' });
    },
  },

  codex: {
    home: (url, root) => ({
      '.codex/config.toml': `model = "scripted"
model_provider = "scripted"
check_for_update_on_startup = false
chatgpt_base_url = "${url}"
web_search = "disabled"
analytics.enabled = false
feedback.enabled = false
features = { plugins = false, apps = false }
model_providers.scripted = { name = "scripted", base_url = "${url}/v1", wire_api = "responses", env_key = "SCRIPTED_KEY" }
projects."${root}".trust_level = "trusted"
`,
    }),
    env: (url) => ({ SCRIPTED_KEY: 'dummy-agent-key', ANTHROPIC_BASE_URL: url }),
    // Nobody is here to trust the hook under /hooks. The flag is Codex's own for automation.
    command: (prompt) => ['exec', BYPASS_TRUST, '-s', 'workspace-write', prompt],
    isTurn: ({ tools }) => tools?.length > 0,
    reply(response, { text, tool, input }) {
      const send = serverSentEvents(response);
      const id = `response_${++ids}`;
      const item = tool
        ? {
            type: 'function_call',
            namespace: 'mcp__issuegate',
            name: tool,
            call_id: id,
            arguments: JSON.stringify(input),
          }
        : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] };
      send({ type: 'response.created', response: { id } });
      send({ type: 'response.output_item.done', item });
      send({ type: 'response.completed', response: { id } });
    },
  },

  gemini: {
    home: (_, root) => ({
      '.gemini/trustedFolders.json': JSON.stringify({ [root]: 'TRUST_FOLDER' }),
      '.gemini/settings.json': JSON.stringify({
        security: { auth: { selectedType: 'gemini-api-key' } },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      }),
    }),
    env: (url) => ({ GEMINI_API_KEY: 'dummy-agent-key', GOOGLE_GEMINI_BASE_URL: url, ANTHROPIC_BASE_URL: url }),
    command: (prompt) => ['-p', prompt, '-m', 'gemini-2.5-flash', '--approval-mode', 'yolo'],
    isTurn: ({ tools }) => tools?.length > 0,
    reply(response, { text, tool, input }) {
      const part = tool ? { functionCall: { name: `mcp_issuegate_${tool}`, args: input } } : { text };
      const candidates = [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }];
      response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .write(`data: ${JSON.stringify({ candidates })}\n\n`);
    },
  },
};

import { readFile } from 'node:fs/promises';
import { Anthropic, APIConnectionError, APIError } from '@anthropic-ai/sdk';
import { oidcFederationProvider } from '@anthropic-ai/sdk/lib/credentials/oidc-federation';
import { type AccessTokenProvider, WorkloadIdentityError } from '@anthropic-ai/sdk/lib/credentials/types';
import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema';
import { CallError, connectionError, httpError } from '../call-error.js';
import type { AnthropicOptions } from '../create.js';
import { type Endpoint, variable } from '../endpoint.js';
import type { Message, Model, ModelReply, ModelRequest } from '../model.js';

const LONGEST_SILENCE = 300_000;
const CACHED = { type: 'ephemeral' } as const;

/** What this model has shown that it takes. */
interface Habits {
  effort: 'medium' | 'low' | null;
  /** Schemas that it refused, as JSON. The system prompt describes them anyway. */
  refused: Set<string>;
}

export function anthropicClient(endpoint: Endpoint, options: AnthropicOptions): Model['complete'] {
  const silence = Math.min(LONGEST_SILENCE, options.silence);
  const client = new Anthropic({
    baseURL: endpoint.url,
    ...(endpoint.key ? { apiKey: endpoint.key } : { credentials: signIn(endpoint.url, options) }),
    maxRetries: 0,
    timeout: silence,
    streamIdleTimeout: silence,
    // Its log would go to standard output.
    logLevel: 'off',
  });
  const model = endpoint.model ?? '';
  const habits: Habits = { effort: model.startsWith('claude-haiku-4-5') ? null : 'medium', refused: new Set() };

  return async function complete(request): Promise<ModelReply> {
    const body = toBody(model, request, habits);
    try {
      const headers = { 'x-issuegate-purpose': request.purpose };
      const message = await client.messages.stream(body, { headers, signal: request.signal }).finalMessage();
      if (message.stop_reason === 'max_tokens') habits.effort &&= 'low';
      return toReply(message);
    } catch (thrown) {
      const error = toCallError(thrown);
      if (error.failure !== 'rejected') throw error;
      if (body.output_config?.effort && /effort/i.test(error.message)) habits.effort = null;
      else if (body.output_config?.format && /schema|grammar|format/i.test(error.message))
        habits.refused.add(JSON.stringify(request.schema));
      else throw error;
      return complete(request);
    }
  };
}

function toBody(model: string, request: ModelRequest, { effort, refused }: Habits): Anthropic.MessageStreamParams {
  const { system, messages, tools, schema } = request;
  const format =
    schema &&
    !refused.has(JSON.stringify(schema)) &&
    ({ type: 'json_schema', schema: transformJSONSchema(schema) } as const);
  return {
    model,
    max_tokens: request.maxOutputTokens,
    ...(system && { system: [{ type: 'text', text: system, cache_control: CACHED }] }),
    messages: messages.map(toParam),
    ...((effort ?? format) && { output_config: { ...(effort && { effort }), ...(format && { format }) } }),
    ...(tools && {
      tools: tools.map(({ name, description, parameters }) => ({
        name,
        description,
        input_schema: { ...parameters, type: 'object' as const },
      })),
      ...(request.mustAnswer && { tool_choice: { type: 'none' } }),
    }),
    // Writing to the cache costs extra, which pays only if the conversation is likely to go on.
    ...((tools || messages.length > 1) && { cache_control: CACHED }),
  };
}

function toParam(message: Message): Anthropic.MessageParam {
  if (message.role === 'user') return { role: 'user', content: message.text };
  if (message.role === 'tool') {
    return {
      role: 'user',
      content: message.results.map(({ id, text }) => ({ type: 'tool_result', tool_use_id: id, content: text })),
    };
  }
  // Thinking blocks are signed, and must come back as they were.
  if (message.native) return { role: 'assistant', content: message.native as Anthropic.ContentBlockParam[] };
  const calls = message.toolCalls.map(
    ({ id, name, arguments: input }) => ({ type: 'tool_use', id, name, input }) as const,
  );
  return { role: 'assistant', content: message.text.trim() ? [{ type: 'text', text: message.text }, ...calls] : calls };
}

function toReply({ content, stop_reason: reason, usage }: Anthropic.Message): ModelReply {
  const tokens = {
    input: usage.input_tokens,
    output: usage.output_tokens,
    cacheRead: usage.cache_read_input_tokens ?? 0,
    cacheWrite: usage.cache_creation_input_tokens ?? 0,
  };
  // Such a reply is to be discarded and asked for again, as an empty one is.
  if (reason === 'schema_enforcement_failed') return { text: '', usage: tokens };
  return {
    text: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
    toolCalls: content
      .filter((block) => block.type === 'tool_use')
      .map(({ id, name, input }) => ({ id, name, arguments: input })),
    stop: stopOf(reason),
    usage: tokens,
    native: content.filter((block) => block.type !== 'text' || block.text.trim()),
  };
}

function stopOf(reason: Anthropic.StopReason | null): NonNullable<ModelReply['stop']> {
  if (reason === 'refusal') return 'refusal';
  if (reason === 'model_context_window_exceeded') return 'context';
  return reason === 'end_turn' || reason === 'tool_use' || reason === 'stop_sequence' ? 'end' : 'length';
}

function toCallError(error: unknown): CallError {
  const signInFailure = signInError(error);
  if (signInFailure) return signInFailure;
  if (error instanceof APIConnectionError || !(error instanceof APIError)) return connectionError(error);
  const { status, apiMessage, message, headers } = error as APIError;
  // An error in mid-stream has no status.
  if (status === undefined) return new CallError('busy', apiMessage ?? message);
  return httpError(status, apiMessage ?? message, headers?.get('retry-after'));
}

const AUDIENCE = 'https://api.anthropic.com';

/** Exchanges an OIDC token for a short-lived key. An OIDC token lasts minutes, so each exchange fetches its own. */
function signIn(baseURL: string, options: AnthropicOptions): AccessTokenProvider {
  const { env, silence } = options;
  const organizationId = variable(env, 'ANTHROPIC_ORGANIZATION_ID');
  if (!organizationId) throw new CallError('sign-in', 'ANTHROPIC_ORGANIZATION_ID is not set');
  return oidcFederationProvider({
    identityTokenProvider: () =>
      identityToken(options).catch((error: Error) => {
        throw new WorkloadIdentityError(error.message);
      }),
    federationRuleId: variable(env, 'ANTHROPIC_FEDERATION_RULE_ID') ?? '',
    organizationId,
    serviceAccountId: variable(env, 'ANTHROPIC_SERVICE_ACCOUNT_ID'),
    workspaceId: variable(env, 'ANTHROPIC_WORKSPACE_ID'),
    baseURL,
    fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(silence) }),
  });
}

async function identityToken({ env, identityToken: request }: AnthropicOptions): Promise<string> {
  const file = variable(env, 'ANTHROPIC_IDENTITY_TOKEN_FILE');
  const token = file
    ? (await readFile(file, 'utf8')).trim()
    : (variable(env, 'ANTHROPIC_IDENTITY_TOKEN') ?? (await request?.(AUDIENCE)));
  if (!token) throw new Error('there is no identity token; outside GitHub Actions, set ANTHROPIC_IDENTITY_TOKEN');
  return token;
}

/** Null if the error is not about signing in. An outage of the exchange is no set-up fault. */
function signInError(thrown: unknown): CallError | null {
  const error = [thrown, (thrown as Error).cause].find((candidate) => candidate instanceof WorkloadIdentityError);
  if (!error) return null;
  if (error.message.startsWith('Failed to reach')) return connectionError(error);
  const status = error.statusCode ?? 0;
  return new CallError(status === 429 || status >= 500 ? 'busy' : 'sign-in', error.message);
}

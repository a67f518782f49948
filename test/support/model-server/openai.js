import { checkTurns, consult, demand, onlyKeys, pictureIn, pieces, Refusal, sendJson, tokensIn } from './http.js';
import { checkStrictSchema } from './schema.js';

const PARAMETERS = [
  'model',
  'messages',
  'max_tokens',
  'max_completion_tokens',
  'stream',
  'stream_options',
  'tools',
  'tool_choice',
  'response_format',
  'chat_template_kwargs',
  'reasoning_effort',
];
const REASONING = 'Let me look.';
const SIGNATURE = 'c2lnbmVk';
const FINISHES = { thinking: 'length', 'cut-off': 'length', refusal: 'content_filter' };

function checkKey({ authorization }, { key }) {
  if (key && authorization !== `Bearer ${key}`) throw new Refusal(401, 'Incorrect API key provided');
}

export function checkAccess({ path, query, headers, body }, options) {
  // Azure's older route takes a key in its own header alone.
  const deployed = path.startsWith('/openai/deployments/');
  if (deployed && !/^api-version=[\w-]+$/.test(query)) throw new Refusal(404, 'Resource not found');
  checkKey(deployed ? { authorization: `Bearer ${headers['api-key']}` } : headers, options);
  if (!body.model || options.models?.includes(body.model) === false)
    throw new Refusal(404, `The model "${body.model}" does not exist`);
  const requested = tokensIn(body.messages ?? body.input) + (body.max_tokens ?? body.max_output_tokens);
  if (requested > options.tokensPerMinute)
    throw new Refusal(
      429,
      `Request too large for ${body.model} in organization org-1 on tokens per min (TPM): Limit ${options.tokensPerMinute}, Requested ${requested}.`,
      { fields: { type: 'tokens', code: 'rate_limit_exceeded' } },
    );
}

export function modelsRoute({ headers }, response, { options }) {
  checkKey(headers, options);
  sendJson(response, {
    object: 'list',
    data: (options.models ?? ['local-model']).map((id) => ({ id, object: 'model' })),
  });
}

export async function chatRoute(exchange, response, state) {
  const { body } = exchange;
  const { options } = state;
  checkAccess(exchange, options);
  if (!options.anyParameters) checkParameters(body);
  checkVendorRules(body, options.vendor);
  const messages = toMessages(body.messages.filter(({ role }) => role !== 'system'));
  checkTurns(messages);
  const limit = body.max_tokens ?? body.max_completion_tokens;
  const read = tokensIn([body.messages, body.tools]);
  if (read >= options.window) throw overflow(read, options.window);
  demand(
    !(read + limit > options.window),
    `This model's maximum context length is ${options.window} tokens. However, you requested ${read + limit} tokens.`,
  );

  const { text, toolCalls, fault } = await consult(state, exchange, {
    api: 'openai',
    system: body.messages.find(({ role }) => role === 'system')?.content ?? '',
    messages,
    tools: body.tools?.map((tool) => tool.function),
    schema: body.response_format?.json_schema?.schema,
    mustAnswer: !body.tools || body.tool_choice === 'none',
    maxOutputTokens: limit,
  });
  if (fault?.name === 'context') throw overflow(read, fault.window);
  // llama.cpp takes tools together with a format, whose grammar then rules out every call.
  const calls = (body.response_format ? [] : toolCalls).map(({ id, name, arguments: given }, index) => ({
    id,
    type: 'function',
    function: { name, arguments: JSON.stringify(given) },
    ...(options.vendor === 'gemini' && index === 0 && { extra_content: { google: { thought_signature: SIGNATURE } } }),
  }));
  const finish = FINISHES[fault?.name] ?? (calls.length > 0 ? 'tool_calls' : 'stop');
  const usage = {
    prompt_tokens: fault?.name === 'truncated' ? (fault.window ?? 4096) : read,
    completion_tokens: finish === 'length' ? limit : tokensIn([text, calls]),
  };
  if (body.stream && !options.plain)
    return stream(response, { text, calls, finish, usage: body.stream_options?.include_usage && usage }, fault);
  const message = { role: 'assistant', content: text || null, ...(calls.length > 0 && { tool_calls: calls }) };
  sendJson(response, { object: 'chat.completion', choices: [{ index: 0, message, finish_reason: finish }], usage });
}

function overflow(read, window) {
  const fields = { code: 400, type: 'exceed_context_size_error', n_prompt_tokens: read, n_ctx: window };
  const message = `request (${read} tokens) exceeds the available context size (${window ?? 'fewer'} tokens), try increasing it`;
  return new Refusal(400, message, { fields });
}

function checkVendorRules({ model, messages, tools, reasoning_effort: effort, response_format: format }, vendor) {
  // LiteLLM turns a schema into a forced tool for a model that its table lacks.
  demand(
    !(vendor === 'litellm' && model === 'claude-sonnet-5-6' && format?.json_schema),
    String.raw`litellm.BadRequestError: AnthropicException - {"message":"tool_choice: type \"tool\" and \"any\" are not supported for this model."}`,
  );
  demand(
    !(/^gpt-(?:5\.6|6)/.test(model) && tools && effort !== 'none'),
    `Function tools with reasoning_effort are not supported for ${model} in /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.`,
  );
  for (const { tool_calls: calls, reasoning_content: reasoning } of messages.filter((message) => message.tool_calls)) {
    if (vendor === 'gemini')
      demand(
        calls[0].extra_content?.google?.thought_signature === SIGNATURE,
        'Function call is missing a thought_signature in functionCall parts.',
      );
    if (vendor === 'deepseek')
      demand(reasoning === REASONING, 'The `reasoning_content` in the thinking mode must be passed back to the API.');
    if (vendor === 'litellm') demand(tools, "Bedrock doesn't support tool calling without `tools=` param specified.");
  }
}

function checkParameters(body) {
  onlyKeys(body, PARAMETERS);
  demand(!body.tool_choice || body.tools, "'tool_choice' is only allowed when 'tools' are specified");
  demand(Number.isInteger(body.max_tokens ?? body.max_completion_tokens), 'The limit must be an integer');
  demand(body.stream || !body.stream_options, 'stream_options is only allowed when streaming');
  const { type, json_schema: format } = body.response_format ?? {};
  demand(
    type !== 'json_schema' || (format?.name && format.schema),
    'response_format.json_schema needs a name and a schema',
  );
  if (format?.strict) checkStrictSchema(format.schema);
  for (const tool of body.tools ?? []) {
    demand(
      tool.type === 'function' && tool.function.name && tool.function.parameters.type === 'object',
      'Invalid definition',
    );
  }
}

function toMessages(chat) {
  const messages = [];
  for (const { role, content, tool_call_id: id, tool_calls: calls = [] } of chat) {
    if (role === 'tool') {
      if (messages.at(-1)?.role !== 'tool') messages.push({ role, results: [] });
      messages.at(-1).results.push({ id, text: content });
      continue;
    }
    if (Array.isArray(content)) {
      const pictures = content.filter(({ type }) => type === 'image_url').map((part) => pictureIn(part.image_url.url));
      messages.push({ role, text: content.map(({ text = '' }) => text).join(''), pictures });
      continue;
    }
    const toolCalls = calls.map((call) => ({
      id: call.id,
      name: call.function.name,
      arguments: JSON.parse(call.function.arguments),
    }));
    messages.push({ role, text: content ?? '', ...(role === 'assistant' && { toolCalls }) });
  }
  return messages;
}

function stream(response, { text, calls, finish, usage }, fault) {
  const send = (data) => response.write(`data: ${JSON.stringify({ object: 'chat.completion.chunk', ...data })}\n\n`);
  const delta = (part, reason = null) => send({ choices: [{ index: 0, delta: part, finish_reason: reason }] });
  response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': waiting\n\n');
  delta({ role: 'assistant', content: null });
  for (const piece of pieces(REASONING)) delta({ reasoning_content: piece });
  if (fault?.name === 'runaway') {
    // Never ends: only the client can hang up.
    const timer = setInterval(() => delta({ [fault.field ?? 'content']: text }), 1);
    return response.on('close', () => clearInterval(timer));
  }
  for (const content of pieces(text)) delta({ content });
  calls.forEach((call, index) => {
    delta({ tool_calls: [{ index, ...call, function: { name: call.function.name, arguments: '' } }] });
    for (const piece of pieces(call.function.arguments))
      delta({ tool_calls: [{ index, function: { arguments: piece } }] });
  });
  if (fault?.name === 'stream-error')
    send({ error: { code: 503, message: fault.message ?? 'Overloaded', ...fault.fields } });
  else if (fault?.name !== 'dropped') {
    delta({}, finish);
    if (usage) send({ choices: [], usage });
    response.write('data: [DONE]\n\n');
  }
  response.end();
}

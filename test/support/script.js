// What the scripted model and the stand-in server share. A script is a function of the request, or an object by
// purpose whose values are a reply, an array of replies (the last repeats) or such a function.
const KIND = Symbol('kind');

/** A reply that calls tools: `toolCalls([{name, arguments}])`. */
export function toolCalls(calls) {
  return { [KIND]: 'tools', calls };
}

/**
 * A reply that goes wrong: an HTTP status, or `empty`, `thinking`, `cut-off`, `refusal`, `context` or `hang`.
 * The server also knows `dropped`, `stream-error`, `schema-failed`, `truncated` and `runaway` (`text` for ever).
 * `options` may hold the reply's `text`, an error's `message`, `fields` and `retryAfter`, and the context's `window`.
 */
export function fault(name, options = {}) {
  return { [KIND]: 'fault', name, ...options };
}

/** A reply to the control question; by default the right one. */
export function controlReply(statuses = ['met', 'unmet', 'met', 'unmet']) {
  const rest = { citations: [], explanation: 'Traced.', failing_input: null, searches: [] };
  return { requirements: statuses.map((status, index) => ({ id: `R${index + 1}`, status, ...rest })), findings: [] };
}

/** The request as a script sees it. `prompt` is the first user message, `last` the newest, and `turn` counts from 0. */
export function viewOf(request) {
  const { messages } = request;
  const textOf = (message) => message.text ?? message.results.map((result) => result.text).join('\n');
  return {
    ...request,
    prompt: messages[0].text,
    last: textOf(messages.at(-1)),
    turn: messages.filter(({ role }) => role === 'assistant').length,
    toolResults: messages.flatMap(({ results = [] }) => results.map((result) => result.text)),
  };
}

/** Gives `{text, toolCalls}` or `{fault}` for each request. */
export function player(script) {
  const asked = new Map();
  let ids = 0;
  return async (view) => {
    const count = asked.get(view.purpose) ?? 0;
    asked.set(view.purpose, count + 1);
    let reply = typeof script === 'function' ? script : script[view.purpose];
    if (Array.isArray(reply)) reply = reply[Math.min(count, reply.length - 1)];
    if (typeof reply === 'function') reply = await reply(view);
    if (reply === undefined) throw new Error(`The script has no reply for "${view.purpose}".`);
    if (reply[KIND] === 'fault') return { fault: reply };
    if (reply[KIND] === 'tools') {
      return { text: '', toolCalls: reply.calls.map((call) => ({ id: `call_${++ids}`, arguments: {}, ...call })) };
    }
    return { text: typeof reply === 'string' ? reply : JSON.stringify(reply), toolCalls: [] };
  };
}

import { openModels } from '../../src/adapters/model/open.js';
import { resolveSettings } from '../../src/core/settings/resolve.js';
import { redactor } from '../../src/core/text/redact.js';
import { player, viewOf } from './script.js';

export { fault, toolCalls } from './script.js';

/** A `Model` that answers from a script (see script.js), and keeps its `requests`. */
export function scriptedModel(script, name = 'scripted') {
  const play = player(script);
  const requests = [];
  return {
    name,
    requests,
    async complete(request) {
      const view = viewOf(request);
      requests.push(view);
      const { fault, ...reply } = await play(view);
      return fault ? failWith(fault) : reply;
    },
  };
}

function failWith({ name, text, message = `HTTP ${name}` }) {
  if (typeof name === 'number') throw Object.assign(new Error(message), { status: name });
  if (name === 'hang') return new Promise(() => {});
  const stop = { empty: 'end', thinking: 'length', 'cut-off': 'length', refusal: 'refusal', context: 'context' }[name];
  if (!stop) throw new Error(`Only the stand-in server can inject "${name}".`);
  return { text: text ?? (name === 'cut-off' ? '{"a": "' : ''), stop };
}

/** The real Asker over a scripted model, with its `requests` and the run's `models`. */
export function scriptedAsker(script, given = {}) {
  const settings = resolveSettings(given);
  const model = scriptedModel(script, settings.model);
  const signal = AbortSignal.timeout(Math.ceil(settings.timeout * 1000));
  const models = openModels(settings, { env: {}, signal, redact: redactor([settings['api-key']]), model });
  return Object.assign(models.asker, { requests: model.requests, models });
}

import type { Fault } from '../result.js';
import { clipEnd, count } from '../text/clip.js';
import type { CallError } from './call-error.js';
import { type Endpoint, originOf, VENDORS } from './endpoint.js';

/** Whose fault it is: the main model's or the critic's. An injected model has no endpoint. */
export interface Party {
  prefix: '' | 'critic-';
  endpoint: Endpoint | null;
}

/** A reply that came, and is of no use. */
export type Flaw = 'empty' | 'thinking' | 'cut-off' | 'refusal' | 'invalid';

const subject = ({ prefix }: Party) => (prefix ? 'The critic' : 'The model');
const server = ({ endpoint }: Party) => (endpoint ? `The server at ${originOf(endpoint.url)}` : "The model's server");

export function noKeyFault({ prefix, endpoint }: Party & { endpoint: Endpoint }): Fault {
  return {
    cause: 'setup',
    reason: `There is no API key for ${originOf(endpoint.url)}.`,
    remedy: `Set ${prefix ? 'critic-api-key' : `api-key or ${VENDORS[endpoint.provider].key}`}. For a local server, set ${prefix}base-url to its address, ending in /v1.`,
  };
}

export function callFault(party: Party, error: CallError, detail: string): Fault {
  const { prefix, endpoint } = party;
  const fault = (cause: Fault['cause'], what: string, remedy: string): Fault => ({
    cause,
    reason: `${server(party)} ${what} (${clipEnd(detail.replace(/\s+/g, ' ').trim(), 300)}).`,
    remedy,
  });
  switch (error.failure) {
    case 'key':
      if (endpoint?.federated) return fault('setup', 'refused the OIDC sign-in', signInRemedy(prefix));
      return fault(
        'setup',
        endpoint && !endpoint.key ? 'wants a key' : 'refused the key',
        `Set ${prefix}api-key to a valid key for it.`,
      );
    case 'sign-in':
      return fault('setup', 'could not be signed in to by OIDC', signInRemedy(prefix));
    case 'billing':
      return fault(
        'setup',
        'has no credit for this key',
        `Add credit to the account, or set another ${prefix}api-key.`,
      );
    case 'model':
      return fault('setup', 'has no model to answer with', `Set ${prefix}model to one that it serves.`);
    case 'url':
      return fault('setup', 'does not serve this API', `Check ${prefix}base-url and ${prefix}provider.`);
    case 'unreachable':
      return fault(
        'model',
        'could not be reached or stopped answering',
        `Check that it is up and that ${prefix}base-url is right, then run again.`,
      );
    case 'busy':
      return fault('model', 'kept failing', 'Run again later.');
    case 'rejected':
    case 'context':
      return fault('model', 'rejected the request', `Check ${prefix}provider and ${prefix}model, then run again.`);
  }
}

function signInRemedy(prefix: string): string {
  return `Grant "id-token: write", and check ANTHROPIC_FEDERATION_RULE_ID and ANTHROPIC_ORGANIZATION_ID; or set ${prefix}api-key.`;
}

export function flawFault(party: Party, flaw: Flaw, detail = ''): Fault {
  const what = {
    empty: 'gave an empty reply',
    thinking: 'spent its whole reply on thinking',
    'cut-off': 'gave a reply that was cut off or kept repeating itself',
    refusal: 'refused to answer',
    invalid: `gave a reply that is not in the form asked for (${clipEnd(detail.replace(/\s+/g, ' '), 300)})`,
  }[flaw];
  return {
    cause: 'model',
    reason: `${subject(party)} ${what}, also when asked again.`,
    remedy: `Run again, or set ${party.prefix}model to another model.`,
  };
}

export function overflowFault(party: Party, characters: number): Fault {
  return {
    cause: 'too-large',
    reason: `${subject(party)} has too small a context for a request of ${count(characters, 'character')} and its reply.`,
    remedy: `Split the work into smaller parts, or use a ${party.prefix}model with a larger context. For a local server, enlarge its context and set context-window to match.`,
  };
}

export function abortFault(party: Party, signal: AbortSignal): Fault {
  if ((signal.reason as Error | undefined)?.name !== 'TimeoutError')
    return {
      cause: 'timeout',
      reason: `${subject(party)} had not answered when the run was cancelled.`,
      remedy: 'Run again.',
    };
  return {
    cause: 'timeout',
    reason: `${subject(party)} had not answered when the run's time ran out.`,
    remedy: 'Run again, or raise timeout.',
  };
}

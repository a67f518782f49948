import type { Fault } from '../../core/result/review.js';
import { clipEnd, count } from '../../core/text/clip.js';
import { NETWORK_REMEDY } from '../workspace/network.js';
import type { CallError } from './call-error.js';
import { type Endpoint, missingSetting, originOf, OWN_KEY } from './endpoint.js';

/** Which model a message is about: the main model or the critic. A library user's model has no endpoint. */
export interface ModelRole {
  prefix: '' | 'critic-';
  endpoint: Endpoint | null;
}

/** Why a reply that arrived cannot be used. */
export type ReplyDefect = 'empty' | 'thinking' | 'cut-off' | 'invalid';

const subject = ({ prefix }: ModelRole) => (prefix ? 'The critic' : 'The model');
const server = ({ endpoint }: ModelRole) =>
  endpoint ? `The server at ${originOf(endpoint.url)}` : "The model's server";

/** Null when the endpoint has all that a call needs. */
export function missingSettingFault({ prefix, endpoint }: ModelRole): Fault | null {
  const missing = endpoint && missingSetting(endpoint);
  if (!missing) return null;
  const { provider, url } = endpoint;
  const key = prefix ? 'critic-api-key' : `api-key or ${OWN_KEY}`;
  const otherwise = SIGN_IN[provider] ?? `For a local server, set ${prefix}base-url to its address, ending in /v1.`;
  const place = provider === 'vertex' ? 'CLOUD_ML_REGION to a region' : 'ANTHROPIC_FOUNDRY_RESOURCE';
  const [reason, remedy] = {
    key: [`There is no API key for ${originOf(url)}.`, `Set ${key}. ${otherwise}`] as const,
    url: [`The address of the ${provider} server is not set.`, `Set ${prefix}base-url, or ${place}.`] as const,
    region: ['Bedrock needs a region.', 'Set AWS_REGION, such as us-east-1.'] as const,
    project: ['Vertex AI needs a project.', 'Set ANTHROPIC_VERTEX_PROJECT_ID or GOOGLE_CLOUD_PROJECT.'] as const,
  }[missing];
  return { cause: 'setup', reason, remedy };
}

const SIGN_IN: Partial<Record<Endpoint['provider'], string>> = {
  bedrock:
    'Or sign in with aws-actions/configure-aws-credentials, to a role that has bedrock:InvokeModelWithResponseStream.',
  vertex:
    'It takes the access_token of google-github-actions/auth, which lasts an hour, for an account that has roles/aiplatform.user.',
  foundry: "It takes the resource's key, or a fresh Microsoft Entra token for https://ai.azure.com.",
};

export function callFault(role: ModelRole, error: CallError, detail: string): Fault {
  const { prefix, endpoint } = role;
  const fault = (cause: Fault['cause'], what: string, remedy: string): Fault => ({
    cause,
    reason: `${server(role)} ${what} (${clipEnd(detail.replace(/\s+/g, ' ').trim(), 300)}).`,
    remedy,
  });
  if (['key', 'rejected'].includes(error.failure) && detail.includes('anthropic-workspace-id'))
    return fault('setup', 'wants a workspace', "Set ANTHROPIC_WORKSPACE_ID to the id of one of the key's workspaces.");
  switch (error.failure) {
    case 'key': {
      if (endpoint?.provider === 'anthropic' && endpoint.federated)
        return fault('setup', 'refused the OIDC sign-in', signInRemedy(prefix));
      const what = endpoint && !endpoint.key && !endpoint.federated ? 'wants a key' : 'refused the key';
      return fault(
        'setup',
        what,
        `Set ${prefix}api-key to a valid key for it. ${(endpoint && SIGN_IN[endpoint.provider]) ?? ''}`.trim(),
      );
    }
    case 'address':
      return fault(
        'setup',
        "does not allow this machine's IP address",
        "Add the address to the organization's IP allowlist, or run on a machine that the list allows.",
      );
    case 'sign-in':
      return fault('setup', 'did not complete the OIDC sign-in', signInRemedy(prefix));
    case 'billing':
      return fault(
        'setup',
        'has no credit for this key',
        `Add credit to the account or raise its spend limit, or set another ${prefix}api-key.`,
      );
    case 'model':
      return fault('setup', 'does not have this model', `Set ${prefix}model to one that it serves.`);
    case 'url':
      return fault('setup', 'does not serve this API', `Check ${prefix}base-url and ${prefix}provider.`);
    case 'unreachable':
      return fault(
        'model',
        'could not be reached or stopped answering',
        `Check that it is up and that ${prefix}base-url is right, then run again.`,
      );
    case 'busy':
      return fault(
        'model',
        'kept failing',
        detail.startsWith('HTTP 429')
          ? "Run again once the rate limit has reset. If this happens often, raise the account's rate limit."
          : "Run again later; the provider's status page may say when.",
      );
    case 'network':
      return fault('setup', 'is blocked by a proxy or TLS error', `Is ${prefix}base-url right? ${NETWORK_REMEDY}`);
    case 'rejected':
      return fault(
        'setup',
        'rejected the request',
        `Fix the error above, in the account or in ${prefix}provider and ${prefix}model.`,
      );
    case 'content':
      return MALFORMED_REPLY.test(detail)
        ? fault(
            'model',
            "could not parse the model's reply",
            `Run again, or set ${prefix}model to a more capable model.`,
          )
        : fault('model', 'rejected the content of the request', refusalRemedy(prefix));
    case 'context':
      return fault('too-large', 'rejected the request as too long', overflowRemedy(prefix));
  }
}

const MALFORMED_REPLY = /tool_use_failed|json_validate_failed|output_parse_failed|ModelErrorException/i;

function refusalRemedy(prefix: string): string {
  return `The same input will be refused again. Set ${prefix}model to another model, or have a maintainer review the change.`;
}

function overflowRemedy(prefix: string): string {
  return `Split the work into smaller parts, or use a ${prefix}model with a larger context. For a local server, enlarge its context and set context-window to match.`;
}

function signInRemedy(prefix: string): string {
  return `Grant "id-token: write", and check ANTHROPIC_FEDERATION_RULE_ID and ANTHROPIC_ORGANIZATION_ID; or set ${prefix}api-key.`;
}

export function badReplyFault(role: ModelRole, defect: ReplyDefect, detail = ''): Fault {
  const what = {
    empty: 'gave an empty reply',
    thinking: 'spent its whole reply on thinking',
    'cut-off': 'gave a reply that was cut off or kept repeating itself',
    invalid: `gave a reply that is not in the form asked for (${clipEnd(detail.replace(/\s+/g, ' '), 300)})`,
  }[defect];
  const { prefix } = role;
  const remedy = {
    empty: `Run again, or set ${prefix}model to another model.`,
    thinking: `Lower effort, or set ${prefix}model to another model.`,
    'cut-off': `Split the work into smaller parts, or set ${prefix}model to a more capable model.`,
    invalid: `Run again, or set ${prefix}model to a more capable model.`,
  }[defect];
  return { cause: 'model', reason: `${subject(role)} ${what}, and did so again when asked a second time.`, remedy };
}

export function refusalFault(role: ModelRole, category: string | undefined): Fault {
  const named = category ? ` (category: ${clipEnd(category, 100)})` : '';
  return {
    cause: 'model',
    reason: `${subject(role)} refused to answer, for reasons of safety${named}.`,
    remedy: refusalRemedy(role.prefix),
  };
}

export function overflowFault(role: ModelRole, characters: number): Fault {
  return {
    cause: 'too-large',
    reason: `${subject(role)} has too small a context for a request of ${count(characters, 'character')} and its reply.`,
    remedy: overflowRemedy(role.prefix),
  };
}

export function abortFault(role: ModelRole, signal: AbortSignal): Fault {
  if ((signal.reason as Error | undefined)?.name !== 'TimeoutError')
    return {
      cause: 'timeout',
      reason: `${subject(role)} had not answered when the run was cancelled.`,
      remedy: 'Run again.',
    };
  return {
    cause: 'timeout',
    reason: `${subject(role)} had not answered when the run's time ran out.`,
    remedy: 'Run again, or raise timeout.',
  };
}

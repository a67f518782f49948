import { z } from 'zod';
import type { Env } from '../../../core/settings/env.js';
import type { Picture } from '../../model/model.js';
import { FaultError } from '../../../core/result/causes.js';
import { request, type Reply, outage } from '../http.js';
import { fetchPicture } from '../../http/picture.js';
import { setupFault } from '../service.js';

const GATEWAY = /\/ex\/jira\/[^/]+$/;
// People paste the address of whatever page they are on.
const PAGE = /\/(?:browse\/|rest\/|secure\/|projects\/|jira\/(?:software|core|servicedesk|your-work|for-you)\b).*|\/+$/;

export interface JiraClient {
  base: string;
  cloud: boolean;
  /** `base` is Atlassian's gateway for scoped tokens, which serves no pages. */
  gateway: boolean;
  /** Null if it does not exist or is hidden from this account. Rejects with a fault. */
  get<T>(route: string, schema: z.ZodType<T>): Promise<T | null>;
  check(): Promise<void>;
  picture(attachment: { id: string; content: string }): Promise<Picture | string>;
}

export function baseOf(address: string): string {
  const url = URL.parse(address);
  return url ? url.origin + url.pathname.replace(PAGE, '') : '';
}

export const isGateway = (base: string) => GATEWAY.test(base);

/** Throws a set-up fault if something is missing. */
export function connectJira(base: string, email: string | undefined, token: string | undefined, env: Env): JiraClient {
  if (!base) throw setupFault('The address of Jira is not set.', 'Set jira-url, such as https://SITE.atlassian.net.');
  if (!token) throw setupFault('There is no token for Jira.', 'Set jira-token, and for Jira Cloud jira-email.');
  if (!email && new URL(base).hostname.endsWith('.atlassian.net'))
    throw setupFault('Jira Cloud needs the e-mail address that goes with the token.', 'Set jira-email.');
  const gateway = isGateway(base);
  const cloud = Boolean(email) || gateway;
  const authorization = email ? `Basic ${Buffer.from(`${email}:${token}`).toString('base64')}` : `Bearer ${token}`;
  const api = `${base}/rest/api/${cloud ? 3 : 2}`;
  const ask = (route: string) => request({ name: 'Jira', env, headers: { authorization } }, `${api}/${route}`);

  function refusal({ status, json }: Reply): FaultError {
    if (status >= 300 && status < 400)
      return setupFault(
        'Jira answered with a redirect, which is never followed.',
        'Set jira-url to its final address, past any sign-in page.',
      );
    if (lacksScope(json))
      return setupFault("The token's scopes do not cover Jira's tickets.", 'Give it read:jira-work.');
    const remedy = email
      ? 'Check jira-url, jira-email and jira-token. A scoped token needs jira-url https://api.atlassian.com/ex/jira/CLOUD_ID. For Data Center, leave jira-email out.'
      : 'Check jira-url and jira-token. For Jira Cloud, set jira-email too.';
    return setupFault(`Jira did not accept the sign-in (status ${status}${json ? '' : ', not from its API'}).`, remedy);
  }

  let checked: Promise<void> | undefined;
  const check = () =>
    (checked ??= ask('myself').then((reply) => {
      // A scope error proves that the token is valid, and reading tickets does not need this scope.
      if (!lacksScope(reply.json) && (reply.status !== 200 || signInFailed(reply))) throw refusal(reply);
    }));

  return {
    base,
    cloud,
    gateway,
    check,

    async get(route, schema) {
      const reply = await ask(route);
      if (signInFailed(reply) || ![200, 403, 404].includes(reply.status)) throw refusal(reply);
      // Jira treats a wrong token as an anonymous user and answers 404, so check the sign-in.
      if (reply.status !== 200) return check().then(() => null);
      const parsed = schema.safeParse(reply.json);
      if (parsed.success) return parsed.data;
      throw outage('Jira', `something unexpected at "${parsed.error.issues[0]?.path.join('.')}"`);
    },

    picture({ id, content }) {
      // On Cloud, `content` names the site, where a scoped token does not work, and redirects to another host.
      const address = cloud ? `${api}/attachment/content/${encodeURIComponent(id)}?redirect=false` : content;
      return fetchPicture(address, ({ href }) => href.startsWith(`${base}/`), env, { authorization });
    },
  };
}

function lacksScope(json: unknown): boolean {
  return /scope does not match/i.test(JSON.stringify(json ?? ''));
}

/** A failed sign-in can come with status 200, as a login page or with this header. */
function signInFailed({ status, headers, json }: Reply): boolean {
  return /FAILED|DENIED/.test(headers.get('x-seraph-loginreason') ?? '') || (status === 200 && json === undefined);
}

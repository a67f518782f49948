import { applyScope, type Described, readDescription } from '../audit/description.js';
import { outageIn } from '../audit/requirement.js';
import { descriptionKey, recall } from '../gate/reuse.js';
import { applyWaivers } from '../gate/waivers.js';
import type { Checks } from '../result/checks.js';
import type { Requirement } from '../result/requirement.js';
import type { Cache } from '../state/cache.js';
import type { Context } from './request.js';

export type KeyedDescription = Described & { key: string };

const UNREAD: KeyedDescription = { ok: true, key: '', deferred: [], claims: [] };

/** The description's declared scope and unsupported claims. It has its own key, so editing it re-judges nothing else. */
export async function examineDescription(
  { description, issues, change, services, memory }: Context,
  { key: findingsKey, requirements }: NonNullable<Cache['judged']>,
  checks: Checks | null,
): Promise<KeyedDescription> {
  const key = descriptionKey(findingsKey, description, issues);
  const remembered = recall(memory.described, key);
  if (remembered) return { ok: true, ...remembered };

  const fault = outageIn(requirements);
  if (fault && issues.some(({ link }) => link === 'part')) return { key, ok: false, fault };
  if (fault || requirements.length === 0) return UNREAD;
  const input = { description, issues, requirements, change, checks };
  return { key, ...(await readDescription(input, services.models.asker)) };
}

/** The statuses that the verdict is derived from. */
export function standing(
  { issues, waivers }: Context,
  requirements: Requirement[],
  described: Described,
): Requirement[] {
  return applyWaivers(applyScope(requirements, issues, described), waivers);
}

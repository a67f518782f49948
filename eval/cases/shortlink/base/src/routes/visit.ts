import { rejectBlockedHost, rejectDisabled } from '../guards.js';
import type { Link, Response } from '../types.js';

const guards = [rejectDisabled, rejectBlockedHost];

export function visit(link: Link, now: number): Response {
  for (const guard of guards) {
    const refusal = guard(link, now);
    if (refusal) return refusal;
  }
  link.visits += 1;
  return { status: 302, location: link.url };
}

import type { Guard } from './types.js';

const BLOCKED_HOSTS = new Set(['malware.example', 'phishing.example']);

export const rejectDisabled: Guard = (link) =>
  link.disabled ? { status: 403, body: { error: 'link disabled' } } : undefined;

export const rejectBlockedHost: Guard = (link) =>
  BLOCKED_HOSTS.has(new URL(link.url).hostname) ? { status: 451, body: { error: 'target blocked' } } : undefined;

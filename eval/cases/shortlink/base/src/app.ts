import { create } from './routes/create.js';
import { show } from './routes/show.js';
import { visit } from './routes/visit.js';
import { LinkStore } from './store.js';
import type { Request, Response } from './types.js';

export function createApp(clock: () => number = Date.now) {
  const store = new LinkStore();
  return (request: Request): Response => {
    if (request.method === 'POST' && request.path === '/links') return create(store, request);

    const [, details, slug = ''] = /^\/(links\/)?([\w-]+)$/.exec(request.path) ?? [];
    const link = request.method === 'GET' ? store.get(slug) : undefined;
    if (!link) return { status: 404, body: { error: 'not found' } };
    return details ? show(link) : visit(link, clock());
  };
}

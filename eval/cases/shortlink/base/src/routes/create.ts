import type { LinkStore } from '../store.js';
import type { Link, Request, Response } from '../types.js';

const invalid = (error: string): Response => ({ status: 400, body: { error } });

export function create(store: LinkStore, request: Request): Response {
  const { url, slug = store.nextSlug() } = request.body ?? {};
  if (typeof url !== 'string' || !URL.canParse(url)) return invalid('url must be an absolute URL');
  if (typeof slug !== 'string' || !/^[\w-]{2,32}$/.test(slug)) return invalid('slug must be 2 to 32 characters');
  if (store.get(slug)) return { status: 409, body: { error: 'slug taken' } };

  const link: Link = { slug, url, visits: 0, disabled: false };
  store.save(link);
  return { status: 201, body: { slug, url } };
}

import type { Link, Response } from '../types.js';

export function show(link: Link): Response {
  return { status: 200, body: { slug: link.slug, url: link.url, visits: link.visits } };
}

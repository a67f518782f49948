import type { Link } from './types.js';

export class LinkStore {
  private links = new Map<string, Link>();
  private sequence = 46655;

  nextSlug(): string {
    let slug: string;
    do slug = (++this.sequence).toString(36);
    while (this.links.has(slug));
    return slug;
  }

  get(slug: string): Link | undefined {
    return this.links.get(slug);
  }

  save(link: Link): void {
    this.links.set(link.slug, link);
  }
}

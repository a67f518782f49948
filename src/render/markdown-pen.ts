import type { Review } from '../result.js';
import { clipEnd } from '../text/clip.js';
import { type Pen, placeName } from './document.js';
import { inert, inlineCode } from './markdown.js';

const ISSUE_REF = /^(?:[a-z\d][\w.-]{0,99}\/[\w.-]{1,100})?#\d{1,12}$/i;
const COMMIT_ID = /^[\da-f]{7,64}$/;
// GitHub renders these, and then ignores a line anchor.
const RENDERED = /\.(md|markdown|mdx|rst|adoc|asciidoc|org|textile|csv|tsv|ipynb|svg)$/i;
const MAX_URL_CHARACTERS = 1000;

interface PenOptions {
  /** The most that one sentence or value may take. */
  characters: number;
  items: number;
  /** Links lead only to this address's server; with null there are none. */
  repositoryUrl: string | null;
  change: Review['change'];
}

export function markdownPen({ characters, items, repositoryUrl, change }: PenOptions): Pen {
  const code = (text: string) => inlineCode(clipEnd(text, characters));
  const linked = (markup: string, url: string | null) => {
    const target = url && repositoryUrl && onServer(url, repositoryUrl);
    return target ? `[${markup}](${target})` : null;
  };
  return {
    items,
    code,
    prose: (text) => inert(clipEnd(text, characters)),
    strong: (markup) => markup && `**${markup}**`,
    link: (markup, url) => linked(markup, url) ?? markup,
    issue: (ref, url) => (ISSUE_REF.test(ref) && linked(ref.replaceAll('_', '\\_'), url)) || code(ref),
    lines: (place) => {
      const label = code(placeName(place));
      const blob = blobPath(change?.[place.side], place.path);
      const anchor = `#L${place.start}${place.end > place.start ? `-L${place.end}` : ''}`;
      return linked(label, blob && `${repositoryUrl?.replace(/\/$/, '')}/${blob}${anchor}`) ?? label;
    },
  };
}

function blobPath(commit: string | null | undefined, path: string): string | null {
  const parts = path.replace(/\p{Surrogate}/gu, '\ufffd').split('/');
  if (!commit || !COMMIT_ID.test(commit) || parts.includes('..')) return null;
  return `blob/${commit}/${parts.map(encodeURIComponent).join('/')}${RENDERED.test(path) ? '?plain=1' : ''}`;
}

function onServer(address: string, repositoryUrl: string): string | null {
  if (address.length > MAX_URL_CHARACTERS || !URL.canParse(address)) return null;
  const { origin, pathname, search, hash, protocol } = new URL(address);
  if (!protocol.startsWith('http') || origin !== new URL(repositoryUrl).origin) return null;
  const encode = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return origin + `${pathname}${search}${hash}`.replace(/[()[\]|`\\]/g, encode);
}

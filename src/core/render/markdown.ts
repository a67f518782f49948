import { stripVTControlCharacters } from 'node:util';
import type { Review } from '../result/review.js';
import { clipEnd } from '../text/clip.js';
import { dropInvisible, revealInvisible } from '../text/invisible.js';
import { alignedValues, type Block, type IssueDraft, type Mark, type Pen, placeName, present } from './document.js';

const EMOJI: Record<Mark, string> = {
  met: '✅',
  unmet: '❌',
  partial: '🟡',
  'needs-human': '👤',
  'not-examined': '⚠️',
  waived: '☑️',
  deferred: '⏳',
  broke: '💥',
  patch: '🔧',
  skipped: '⏭️',
  overridden: '🔓',
};

export function toMarkdown(blocks: Block[]): string {
  return blocks.map(blockMarkdown).join('\n\n');
}

function blockMarkdown(block: Block): string {
  switch (block.kind) {
    case 'title':
    case 'heading':
      return `${block.kind === 'title' ? '###' : '####'} ${block.mark ? `${EMOJI[block.mark]} ` : ''}${block.text}`;
    case 'paragraph':
      return block.text;
    case 'warning':
      return `> ⚠️ ${block.text}`;
    case 'note':
      return `> ${block.text}`;
    case 'problem':
      return present([
        [`${EMOJI[block.mark]} ${block.title}`, ...block.lines].join('<br>'),
        block.values.length > 0 && blockMarkdown({ kind: 'code', language: 'text', text: alignedValues(block.values) }),
        block.next && `**Next:** ${block.next}`,
      ]).join('\n\n');
    case 'footer':
      return `<sub>${block.text}</sub>`;
    case 'list':
      return block.items.map((item) => `- ${item.replaceAll('\n', '<br>')}`).join('\n');
    case 'marked':
      return block.items.map(({ mark, text }) => `${EMOJI[mark]} ${text}`).join('<br>');
    case 'table': {
      const rows = block.rows.map(({ mark, title, details }) => [
        EMOJI[mark],
        title.join('<br>'),
        details.join('<br>'),
      ]);
      const line = (cells: string[]) => `| ${cells.map(cell).join(' | ')} |`;
      return [['', ...block.columns], ['---', '---', '---'], ...rows].map(line).join('\n');
    }
    case 'code':
      // A patch must stay exact; other text loses its colours and shows what would be invisible.
      return fence(
        block.language === 'diff' ? block.text : revealInvisible(stripVTControlCharacters(block.text)),
        block.language,
      );
    case 'fold':
      return `<details><summary>${block.title}</summary>\n\n${toMarkdown(block.blocks)}\n\n</details>`;
  }
}

const ISSUE_REF = /^(?:[a-z\d][\w.-]{0,99}\/[\w.-]{1,100})?#\d{1,12}$/i;
const TICKET_PAGE = /^https?:\/\/[\w.:/~-]{1,300}\/(?:browse|issue)\/([A-Z\d][A-Z\d_]*-\d+)$/;
const COMMIT_ID = /^[\da-f]{7,64}$/;
// GitHub renders these, and then ignores a line anchor.
const RENDERED = /\.(md|markdown|mdx|rst|adoc|asciidoc|org|textile|csv|tsv|ipynb|svg)$/i;
const MAX_URL_CHARACTERS = 1000;
// GitHub refuses an address of over 8 KB, and a sign-in on the way makes it longer.
const MAX_NEW_ISSUE_URL_CHARACTERS = 4000;

/** How a host addresses a file at a commit: `<repository>/<folder>/<commit>/<path>`. */
export interface FileLinkForm {
  folder: string;
  /** The query that shows the source of a file which the host would otherwise render. */
  asSource: string;
}

export const GITHUB_FILE_LINKS: FileLinkForm = { folder: 'blob', asSource: '?plain=1' };

interface PenOptions {
  /** The most that one sentence or value may take. */
  characters: number;
  items: number;
  /** Links lead only to this address's server, or to a ticket's own page. */
  repositoryUrl: string | null;
  fileLinks?: FileLinkForm | undefined;
  change: Review['change'];
}

export function markdownPen({ characters, items, repositoryUrl, fileLinks, change }: PenOptions): Pen {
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
    issue(ref, url) {
      if (TICKET_PAGE.exec(url ?? '')?.[1] === ref) return `[${code(ref)}](${url})`;
      return (ISSUE_REF.test(ref) && linked(ref.replaceAll('_', '\\_'), url)) || code(ref);
    },
    newIssue: (markup, draft) => repositoryUrl && `[${markup}](${newIssueUrl(repositoryUrl, draft)})`,
    lines: (place) => {
      const label = code(placeName(place));
      const blob = blobPath(change?.[place.side], place.path, fileLinks ?? GITHUB_FILE_LINKS);
      const anchor = `#L${place.start}${place.end > place.start ? `-L${place.end}` : ''}`;
      return linked(label, blob && `${repositoryUrl?.replace(/\/$/, '')}/${blob}${anchor}`) ?? label;
    },
  };
}

/** Lists as many of the tasks as an address can hold. */
function newIssueUrl(repositoryUrl: string, { title, from, tasks }: IssueDraft): string {
  const urlWith = (shown: number): string => {
    const items = tasks.slice(0, shown).map((task) => `- [ ] ${inert(clipEnd(task, 300))}`);
    const more = shown < tasks.length ? [`- [ ] The ${tasks.length - shown} others that the audit lists`] : [];
    const intro = `These parts of ${ISSUE_REF.test(from) ? from : inlineCode(clipEnd(from, 100))} were not done:`;
    const query = new URLSearchParams({ title: clipEnd(title, 120), body: [intro, '', ...items, ...more].join('\n') });
    const url = `${repositoryUrl.replace(/\/$/, '')}/issues/new?${query.toString().replaceAll('*', '%2A')}`;
    return url.length > MAX_NEW_ISSUE_URL_CHARACTERS && shown > 0 ? urlWith(shown - 1) : url;
  };
  return urlWith(Math.min(tasks.length, 60));
}

function blobPath(commit: string | null | undefined, path: string, { folder, asSource }: FileLinkForm): string | null {
  const parts = path.replace(/\p{Surrogate}/gu, '\ufffd').split('/');
  if (!commit || !COMMIT_ID.test(commit) || parts.includes('..')) return null;
  return `${folder}/${commit}/${parts.map(encodeURIComponent).join('/')}${RENDERED.test(path) ? asSource : ''}`;
}

function onServer(address: string, repositoryUrl: string): string | null {
  if (address.length > MAX_URL_CHARACTERS || !URL.canParse(address)) return null;
  const { origin, pathname, search, hash, protocol } = new URL(address);
  if (!protocol.startsWith('http') || origin !== new URL(repositoryUrl).origin) return null;
  const encode = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return origin + `${pathname}${search}${hash}`.replace(/[()[\]|`\\]/g, encode);
}

const CODE_SPAN = /(?<!`)(`{1,3})(?!`)(.+?)(?<!`)\1(?!`)/g;
// GitHub finds mentions, references, addresses and emoji after it has undone escapes. Only code is exempt.
// The forms that end in $ are those that our own next full stop or colon would complete.
const LIVE = /@|:\/\/|www(?:\.|$)|#\d|gh-\d|:[\w+-]+:|:[a-z][\w+-]*$/i;
const PUNCTUATED = /^([("']{0,3})(.+?)([.,;:!?)"']{0,3})$/;
const SYNTAX = /[\\`*[\]<>&~$#]|(?<![a-z\d])_|_(?![a-z\d])|!$/gi;
const WORD_JOINER = '\u2060';

interface Piece {
  code: boolean;
  text: string;
}

/** Untrusted prose as one line of Markdown that shows its words and code spans, and does nothing else. */
export function inert(text: string): string {
  return piecesOf(text.replace(/\s+/g, ' ').trim())
    .map((piece) =>
      piece.code ? inlineCode(piece.text) : piece.text.replace(SYNTAX, '\\$&').replaceAll('|', '&#124;'),
    )
    .join('')
    .trim()
    .replace(/^[-+=:/]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

/** Untrusted text as one code span. Line breaks and invisible characters are spelled out. */
export function inlineCode(text: string): string {
  const shown = revealInvisible(text)
    .replace(/\r\n|[\r\n\u2028\u2029]/g, '↵')
    .replaceAll('<!--', `<!${WORD_JOINER}--`);
  if (!shown.trim()) return `\`${shown || ' '}\``;
  const ticks = '`'.repeat(longestBacktickRun(shown) + 1);
  const padding = /^[` ]|[` ]$/.test(shown) ? ' ' : '';
  return `${ticks}${padding}${shown}${padding}${ticks}`;
}

/** A block that holds `text` exactly. `info` is ours, never a user's. */
export function fence(text: string, info: string): string {
  const ticks = '`'.repeat(Math.max(3, longestBacktickRun(text) + 1));
  return `${ticks}${info}\n${text}${text === '' || text.endsWith('\n') ? '' : '\n'}${ticks}`;
}

/** One line of our Markdown as a table cell, where a pipe ends the cell even inside code. */
export function cell(markdown: string): string {
  // Parsers disagree about a backslash before an escaped pipe, so keep the two apart.
  return markdown.replaceAll('\\|', `\\${WORD_JOINER}|`).replaceAll('|', '\\|');
}

function piecesOf(line: string): Piece[] {
  // With two groups in the pattern, the parts cycle through prose, backticks and code.
  const pieces = line.split(CODE_SPAN).flatMap((part, index) => {
    if (index % 3 === 0) return dropInvisible(part).split(/( )/).flatMap(wordPieces);
    return index % 3 === 2 ? [{ code: true, text: part.replace(/^ (.+) $/, '$1') }] : [];
  });
  // Two code spans that touch would read as one longer run of backticks.
  const merged: Piece[] = [];
  for (const piece of pieces.filter(({ text }) => text !== '')) {
    const last = merged.at(-1);
    if (last?.code === piece.code) last.text += piece.text;
    else merged.push(piece);
  }
  return merged;
}

function wordPieces(word: string): Piece[] {
  if (!LIVE.test(word)) return [{ code: false, text: word }];
  const [, before = '', live = word, after = ''] = PUNCTUATED.exec(word) ?? [];
  return [
    { code: false, text: before },
    { code: true, text: live },
    { code: false, text: after },
  ];
}

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

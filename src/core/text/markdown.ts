import markdownIt, { type MarkdownIt, type StateBlock, type Token } from 'markdown-it';
import { dropInvisible } from './invisible.js';

const HTML_COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
const HTML_TAG = /<\/?[a-z][^<>]*>/gi;
const MAX_NESTING_LEVEL = 60;
const MAX_LAZY_QUOTE_LINES = 50;
// Tokens have no source offsets, so each comment's offset is written into its opening before parsing.
const COMMENT_OPENING = /<!--(?!-?>)/g;
const MARKED_OPENING = /<!--\ue000(\d+)\ue000/g;
const MARKED_COMMENT = /<!--\ue000(\d+)\ue000[\s\S]*?(?:-->|$)/g;
// Replaces removed text, so that the words on either side do not join.
const GAP = '\n';

/** Leaves emphasis, links and tables in the text as they were written. */
const sourceParser = parser().disable(['emphasis', 'strikethrough', 'link', 'image', 'table', 'text_join']);
const renderingParser = parser();

function parser(): MarkdownIt {
  const markdown = markdownIt({ html: true }).disable('strip_references');
  markdown.block.ruler.before('blockquote', 'too-deep', tooDeep);
  // Every quote looks ahead over unquoted lines that may continue it, which would take quadratic time.
  const endsQuote = (state: StateBlock, line: number, _: number, isLookahead: boolean) =>
    isLookahead && state.parentType === 'blockquote' && line - state.line > MAX_LAZY_QUOTE_LINES;
  markdown.block.ruler.before('blockquote', 'long-quote', endsQuote, { alt: ['blockquote'] });
  return markdown;
}

/**
 * Treats very deeply nested lines as plain text. At its own nesting limit, the parser would drop the rest of the
 * document.
 */
function tooDeep(state: StateBlock, line: number): boolean {
  if (state.level < MAX_NESTING_LEVEL) return false;
  const content = state.getLines(line, line + 1, state.blkIndent, false).trim();
  Object.assign(state.push('inline', '', 0), { content, map: [line, line + 1], children: [] });
  state.line = line + 1;
  return true;
}

const blocksOf = (markdown: string): Token[] => sourceParser.parse(markdown, {});
const leavesOf = (blocks: Token[]): Token[] => blocks.flatMap((block) => block.children ?? block);
const isHtml = ({ type }: Token) => type === 'html_block' || type === 'html_inline';
const isCode = ({ type }: Token) => type === 'fence' || type === 'code_block' || type === 'code_inline';
const isText = ({ type }: Token) => type === 'text' || type === 'text_special';

/** The Markdown source without what GitHub would not show: comments, unused definitions, invisible characters. */
export function visibleMarkdown(source: string): string {
  const markdown = dropInvisible(source).replace(/\r\n?/g, '\n');
  let visible = '';
  let done = 0;
  for (const [start, end] of hiddenSpans(markdown)) {
    visible += markdown.slice(done, Math.max(done, start));
    done = Math.max(done, end);
  }
  return (visible + markdown.slice(done)).trim();
}

function hiddenSpans(markdown: string): [start: number, end: number][] {
  const used = new Set(markdown.match(/(?<=\[)[^[\]]+(?=\](?!:))/g)?.map(sourceParser.utils.normalizeReference));
  const lineEnds = [...markdown.matchAll(/$/gm)].filter(({ index }) => (markdown[index] ?? '\n') === '\n');
  const endOf = (line: number) => lineEnds[line]?.index ?? -1;
  const marked = markdown.replace(COMMENT_OPENING, (opening, offset: number) => `${opening}\ue000${offset}\ue000`);

  return blocksOf(marked).flatMap((block): [number, number][] => {
    const [first, next] = block.map ?? [0, 0];
    const blockEnd = endOf(next - 1);
    if (block.type === 'reference_definition') {
      const { label } = block.meta as { label: string };
      return used.has(label.replace(MARKED_OPENING, '<!--'))
        ? []
        : [[markdown.indexOf('[', endOf(first - 1)), blockEnd]];
    }
    const html = leavesOf([block]).filter(isHtml);
    return html
      .flatMap(({ content }) => [...content.matchAll(MARKED_COMMENT)])
      .map(([comment, offset]) => {
        const start = Number(offset);
        return [start, comment.endsWith('-->') ? markdown.indexOf('-->', start + 4) + 3 : blockEnd];
      });
  });
}

/** The words on the rendered page, without marks, addresses or tags. */
export function renderedText(markdown: string): string {
  const textOf = (token: Token) => {
    if (isText(token) || isCode(token)) return token.content;
    if (isHtml(token))
      return renderingParser.utils.unescapeAll(token.content.replace(HTML_COMMENT, '').replace(HTML_TAG, ''));
    return token.block || token.type.endsWith('break') ? GAP : '';
  };
  const text = leavesOf(renderingParser.parse(markdown, {})).map(textOf).join('');
  return text.replace(/^\[[ xX]\] /gm, '');
}

/** The text as it was written, without code or comments, and without block quotes unless they are wanted. */
export function proseIn(markdown: string, { quotes = false } = {}): string {
  let depth = 0;
  const parts = leavesOf(blocksOf(markdown)).map((token) => {
    if (token.tag === 'blockquote' && !quotes) depth += token.nesting;
    if (depth > 0) return GAP;
    if (isText(token)) return token.content;
    if (isHtml(token)) return token.content.replace(HTML_COMMENT, ' ');
    return token.markup === 'autolink' ? ' ' : GAP;
  });
  return parts.join('');
}

/**
 * The lines of the paragraphs outside lists and quotes. A line break inside inline code or HTML does not start a new
 * line.
 */
export function paragraphLines(markdown: string): string[] {
  const sourceOf = (token: Token) => {
    if (token.type.endsWith('break')) return '\n';
    if (token.type === 'text_special') return token.markup;
    const marks = token.type === 'code_inline' ? token.markup : '';
    return `${marks}${token.content.replaceAll('\n', ' ')}${marks}`;
  };
  const blocks = blocksOf(markdown);
  const paragraphs = blocks.filter(({ level }, index) => level === 1 && blocks[index - 1]?.type === 'paragraph_open');
  return paragraphs.flatMap((paragraph) => leavesOf([paragraph]).map(sourceOf).join('').split('\n'));
}

export function codeIn(markdown: string): string[] {
  const inHtml = markdown.match(/<pre\b[\s\S]*?(?:<\/pre>|$)/gi) ?? [];
  const code = leavesOf(blocksOf(markdown)).filter(isCode);
  return [...code.map(({ content }) => content), ...inHtml];
}

/** The first paragraph of each unticked checklist item, on one line, and the text's other lines. */
export function openTasks(markdown: string): { tasks: string[]; rest: string } {
  const lines = markdown.split('\n');
  const blocks = blocksOf(markdown);
  const items = blocks.filter(
    ({ content }, index) => blocks[index - 2]?.type === 'list_item_open' && /^\[ \]\s/.test(content),
  );
  for (const { map } of items) lines.fill('', ...(map ?? [0, 0]));
  return { tasks: items.map(({ content }) => content.slice(3).replace(/\s+/g, ' ').trim()), rest: lines.join('\n') };
}

export interface PictureLink {
  name: string;
  address: string;
}

const IMG_TAG = /<img\b[^<>]*>/gi;

/** The pictures on the rendered page, in order, each once. */
export function picturesIn(markdown: string): PictureLink[] {
  const attribute = (tag: string, name: string) => {
    const [, ...forms] = new RegExp(String.raw`\s${name}\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))`, 'i').exec(tag) ?? [];
    return renderingParser.utils.unescapeAll(forms.join(''));
  };
  const found = leavesOf(renderingParser.parse(markdown, {})).flatMap((token): [string, string][] => {
    if (token.type === 'image') return [[String(token.attrGet('src') ?? ''), token.content]];
    const tags = isHtml(token) ? (token.content.replace(HTML_COMMENT, '').match(IMG_TAG) ?? []) : [];
    return tags.map((tag) => [attribute(tag, 'src'), attribute(tag, 'alt')]);
  });
  return [...new Map(found)].filter(([address]) => address).map(([address, name]) => ({ name, address }));
}

/** Empties the lines of fenced code blocks, so that line numbers stay the same. */
export function withoutCodeBlocks(markdown: string): string {
  const lines = markdown.split('\n');
  for (const { type, map } of blocksOf(markdown)) if (type === 'fence' && map) lines.fill('', ...map);
  return lines.join('\n');
}

export function fenced(code: string, language: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${/^[\w+#-]+$/.test(language) ? language : ''}\n${code.replace(/^\n|\n$/g, '')}\n${fence}`;
}

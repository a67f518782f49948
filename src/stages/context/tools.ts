import { z } from 'zod';
import type { Tool } from '../../adapters/model/asker.js';
import { readText } from '../../core/stacks/folder.js';
import { clipEnd } from '../../core/text/clip.js';
import { pathMatcher } from '../../core/text/glob.js';
import { revealInvisible } from '../../core/text/invisible.js';
import type { Match, Tree } from '../../adapters/workspace/tree.js';
import { selected, numbered, splitLines } from './listing.js';
import { linesNear } from './outline.js';

const MAX_READ_LINES = 250;
const MAX_LINE_CHARACTERS = 2000;
const MAX_LISTED = 150;
const FEW_MATCHES = 5;

/** Bounded read, search and list over one tree. */
export function repositoryTools(tree: Tree): Tool[] {
  return [
    tool(
      'read',
      `Read up to ${MAX_READ_LINES} lines of a file.`,
      z.object({ path: z.string(), start: z.coerce.number().optional(), end: z.coerce.number().optional() }),
      async ({ path, start, end }) => read(tree, await storedPath(tree, path.replace(/^\.\//, '')), start, end),
    ),
    tool(
      'search',
      'Find literal text (no regex, any letter case), with the lines around it, optionally only in paths matching a glob.',
      z.object({ text: z.string(), glob: z.string().optional() }),
      ({ text, glob }) => search(tree, text, glob),
    ),
    tool('list', 'List the files in a folder or matching a glob.', z.object({ glob: z.string() }), ({ glob }) =>
      list(tree, glob),
    ),
  ];
}

export function isSearchable(text: string): boolean {
  return text.trim() !== '' && text.length <= 200 && !/[\n\r\0]/.test(text);
}

/** An accent may be stored as part of its letter or after it, and a model cannot see which. */
export async function storedPath(tree: Tree, path: string): Promise<string> {
  if (path.normalize('NFD') === path.normalize('NFC')) return path;
  const paths = await tree.paths();
  return paths.includes(path) ? path : (paths.find((other) => other.normalize() === path.normalize()) ?? path);
}

/** Finds the text with its accents stored either way. */
export async function searchAnyForm(tree: Tree, text: string, glob?: string): ReturnType<Tree['search']> {
  const forms = new Set([text, text.normalize('NFC'), text.normalize('NFD')]);
  const results = await Promise.all([...forms].map((form) => tree.search(form, glob)));
  return { matches: results.flatMap(({ matches }) => matches), more: results.some(({ more }) => more) };
}

export function showMatch({ path, line, text }: Match): string {
  return `${path}:${line}: ${clipEnd(text.trim(), 200)}`;
}

function tool<T>(name: string, description: string, parameters: z.ZodType<T>, run: (args: T) => Promise<string>): Tool {
  return {
    name,
    description,
    parameters,
    async run(args) {
      const parsed = parameters.safeParse(args);
      return parsed.success ? revealInvisible(await run(parsed.data)) : z.prettifyError(parsed.error);
    },
  };
}

async function read(tree: Tree, path: string, start = 1, end = Infinity): Promise<string> {
  const content = await tree.read(path);
  if (content.kind === 'absent') return `There is no file ${path}. Use list or search to find it.`;
  if (content.kind === 'too-large')
    return `${path} has ${content.size} bytes, which is too many to read. Use search on it. It starts:\n${content.sample}`;
  if (content.kind !== 'text') return `${path} cannot be read: ${content.kind}.`;
  const lines = splitLines(content.text);
  const first = Math.max(1, Math.floor(start));
  const last = Math.min(lines.length, end < first ? Infinity : Math.floor(end), first + MAX_READ_LINES - 1);
  if (first > last) return `${path} has only ${lines.length} lines.`;
  const shown = numbered(lines, first, last).map((line) => clipEnd(line, MAX_LINE_CHARACTERS));
  return [`${path}, lines ${first}-${last} of ${lines.length}`, ...shown].join('\n');
}

async function search(tree: Tree, text: string, glob?: string): Promise<string> {
  if (!isSearchable(text)) return 'Give one line of literal text, of at most 200 characters.';
  const { matches, more } = await searchAnyForm(tree, text, glob);
  if (matches.length === 0) return 'No match.';
  const radius = matches.length <= FEW_MATCHES ? 5 : 2;
  const listings = [...new Set(matches.map(({ path }) => path))].map(async (path) => {
    const own = matches.filter((match) => match.path === path);
    const lines = splitLines(await readText(tree, path));
    const wanted = linesNear(
      own.map(({ line }) => line),
      radius,
    );
    const shown = lines.join('') ? selected(lines, wanted) : own.map((match) => `${match.line} |${match.text}`);
    return [`=== ${path}`, ...shown.map((line) => clipEnd(line, 200))].join('\n');
  });
  const hint = more ? ['There are more matches; narrow the text or the glob.'] : [];
  return [...(await Promise.all(listings)), ...hint].join('\n');
}

async function list(tree: Tree, glob: string): Promise<string> {
  const wanted = pathMatcher(glob);
  const paths = (await tree.paths()).filter((path) => wanted(path) || wanted(path.normalize()));
  if (paths.length === 0) return 'No file matches.';
  const rest = paths.length > MAX_LISTED ? [`${paths.length - MAX_LISTED} more; narrow the glob.`] : [];
  return [...paths.slice(0, MAX_LISTED), ...rest].join('\n');
}

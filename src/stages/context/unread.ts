import { addedLines, type FileDiff } from '../../core/diff/parse.js';
import type { NotRead } from '../../core/result/review.js';
import { isKind, mayHoldExpectedValues } from '../../core/stacks/file-kind.js';
import { languageOf } from '../../core/stacks/stacks.js';
import { syntaxOf } from '../../core/stacks/syntax.js';
import { clipEnd } from '../../core/text/clip.js';
import { pathMatcher } from '../../core/text/glob.js';
import type { Change, Tree } from '../../adapters/workspace/tree.js';

const DATA_FILE = /\.(?:jsonl?|ndjson|geojson|[ct]sv|xml|ya?ml|txt|log|dat|dump|snap|har|pot?|xlf|ics|gpx)$/i;
const MAX_SAMPLES = 5;
const SAMPLE_LENGTH = 600;
const ATTRIBUTES = '.gitattributes';
export const GENERATED_HEADER = /@generated\b|\bgenerated\b.{0,120}\bDO NOT EDIT\b/i;

/** Says why a file's diff is not worth a model's budget, or cannot be shown; null for ordinary text. */
export async function unreadReasons(change: Change): Promise<(file: FileDiff) => NotRead['why'] | null> {
  const declared = await declaredGenerated(change);
  return (file) => {
    if (file.kind === 'binary' || file.kind === 'submodule') return file.kind;
    if (isKind(file.path, 'lock')) return 'lock file';
    const isMachineMade = isKind(file.path, 'generated', 'installed') || file.path.endsWith('.svg');
    if (declared(file.path) ?? (isMachineMade || hasGeneratedHeader(file))) return 'generated';
    if (file.kind === 'too-large') return isKind(file.path, 'media') ? 'binary' : 'too large';
    return null;
  };
}

/** Data rather than logic: a table, a dump, a recording or a test fixture. It is never a reason to doubt a status. */
export function isData(path: string): boolean {
  return DATA_FILE.test(path) || (mayHoldExpectedValues(path) && languageOf(path) === null);
}

/** The start of each large data file, so that the judge knows what kind of thing it holds. */
export async function sampleData(paths: string[], head: Tree, room: number): Promise<string> {
  const sampled = paths.slice(0, MAX_SAMPLES);
  const samples = sampled.map(async (path) => {
    const content = await head.read(path);
    const text = content.kind === 'text' ? content.text : content.kind === 'too-large' ? content.sample : '';
    return text ? [`=== ${path}\n${clipEnd(text, Math.floor(Math.min(SAMPLE_LENGTH, room / sampled.length)))}`] : [];
  });
  return (await Promise.all(samples)).flat().join('\n');
}

/** Code that can be neither shown nor searched: a submodule, or a source file that git treats as binary. */
export function isOpaqueCode({ path, why }: NotRead): boolean {
  return why === 'submodule' || (why === 'binary' && syntaxOf(path) !== undefined);
}

// From the base, so that a pull request cannot declare its own files generated.
async function declaredGenerated({ base, head, files }: Change): Promise<(path: string) => boolean | undefined> {
  // Head has the same file unless the change touches it, and reading there saves listing a second tree.
  const isTouched = files.some(({ path, oldPath }) => path === ATTRIBUTES || oldPath === ATTRIBUTES);
  const attributes = await (isTouched ? base : head).read(ATTRIBUTES);
  const lines = attributes.kind === 'text' ? attributes.text.split('\n') : [];
  const rules = lines.flatMap((line) => {
    const [pattern = '', ...names] = line.trim().split(/\s+/);
    const name = names.findLast((name) => /^-?linguist-generated(?:=|$)/.test(name));
    if (!name || pattern.startsWith('#')) return [];
    return [{ matches: pathMatcher(pattern), generated: !/^-|=false$/.test(name) }];
  });
  return (path) => rules.findLast(({ matches }) => matches(path))?.generated;
}

function hasGeneratedHeader(file: FileDiff): boolean {
  return (
    file.status === 'added' &&
    addedLines(file)
      .slice(0, 3)
      .some(({ text }) => GENERATED_HEADER.test(text))
  );
}

// The requirements that a spec file numbers, under its own ids.
import { dropInvisible } from '../../../core/text/invisible.js';
import { visibleMarkdown, withoutCodeBlocks, fenced } from '../../../core/text/markdown.js';
import type { Item } from '../../../core/result/issue.js';

export interface SpecFile {
  /** As Markdown. */
  text: string;
  /** Empty if it is in none of the formats. */
  items: SpecItem[];
}

export interface SpecItem extends Item {
  /** What a pull request may call it, besides its id. */
  aliases: string[];
}

const HEADING = /^(#{1,6})\s+(.*)/;
/** Such as FR-001, NFR-2a, FR-CART-001 or FR-1.1. */
export const REQUIREMENT_ID = String.raw`(?:N?FR|SC|REQ|AC)(?:[-_][A-Z][A-Z\d]{0,19}){0,3}[-_]\d+(?:[.-]\d+){0,3}[a-z]?`;
const LINE_START = String.raw`^\s{0,3}(?:(?:[-*+>]|#{1,6}|\d+[.)])\s+(?:\[[ xX]\]\s+)?)?`;
const OPENING_MARKS = '[*_`[(]{0,4}';
// What follows the id tells a definition from a sentence that only starts with one, such as "FR-001 needs a review".
const SPEC_KIT_ITEM = new RegExp(
  String.raw`${LINE_START}${OPENING_MARKS}(${REQUIREMENT_ID})(?:[*_\x60\]):]|\.?\s+[-–—([\p{Lu}]|\s*$)`,
  'u',
);
// The id fills the first cell, or the second after a row number or a checkbox.
const TABLE_ITEM = new RegExp(
  String.raw`^\s{0,3}\|?(?:[^|\p{L}]{0,10}\|)?\s*${OPENING_MARKS}(${REQUIREMENT_ID})[*_\x60\]):]{0,5}\s*\|`,
  'u',
);
const KIRO_HEADING = /^Requirement\s+(\d+)\b/i;
/** A word or two and a number, as in "Anforderung 1" or "要件1". */
const TRANSLATED_HEADING = /^[\p{L}\p{M}]{1,20}(?: [\p{L}\p{M}]{1,20})? ?(\d+)(?![\d.]\d)/u;
const OPENSPEC_HEADING = /^Requirement:\s*(.+)/i;
const TAG_WITH_NUMBER = /^@([a-z][\w.-]*\d)$/i;

/** Throws if a `.feature` file is not Gherkin. */
export async function readSpec(path: string, saved: string): Promise<SpecFile> {
  // Text pasted from a web page has no-break spaces, which would keep keywords from matching.
  const source = saved.replaceAll('\u00a0', ' ');
  if (/\.feature$/i.test(path)) return readGherkin(dropInvisible(source).replace(/\r\n?/g, '\n'));
  const text = visibleMarkdown(source);
  const lines = withoutCodeBlocks(text).split('\n');
  const sources = text.split('\n');
  const formats = [openSpec, kiro, specKit, ...(/(?:^|\/)requirements\.md$/i.test(path) ? [translatedKiro] : [])];
  const found = formats.map((format) => format(lines)).find((starts) => starts.length > 0) ?? [];
  const items = found.map(({ line, end, lead = '', ...item }) => ({
    ...item,
    text: lead + sources.slice(line, end).join('\n').trim(),
  }));
  return { text, items: distinct(items) };
}

interface Found extends Omit<SpecItem, 'text'> {
  line: number;
  end: number;
  lead?: string;
}

/** Where the heading or the list item on this line ends. */
function endOf(lines: string[], line: number): number {
  const first = lines[line] ?? '';
  const level = HEADING.exec(first)?.[1]?.length;
  const indent = (text: string) => text.search(/\S/);
  let end = line + 1;
  for (; end < lines.length; end++) {
    const text = lines[end] ?? '';
    const heading = HEADING.exec(text)?.[1]?.length;
    if (level ? heading && heading <= level : heading) break;
    const startsAnew =
      !lines[end - 1]?.trim() ||
      /^\s*(?:[-*+]|\d+(?:\.\d+|[.)]))\s/.test(text) ||
      SPEC_KIT_ITEM.test(text) ||
      TABLE_ITEM.test(text);
    if (!level && text.trim() && indent(text) <= indent(first) && startsAnew) break;
  }
  return end;
}

function specKit(lines: string[]): Found[] {
  const defined = new Set(lines.map((text) => (TABLE_ITEM.test(text) ? undefined : SPEC_KIT_ITEM.exec(text)?.[1])));
  return lines.flatMap((text, line) => {
    const inTable = TABLE_ITEM.exec(text)?.[1];
    // A row that repeats an id only refers to it, as in a table of tests.
    if (inTable && defined.has(inTable)) return [];
    defined.add(inTable);
    const id = inTable ?? SPEC_KIT_ITEM.exec(text)?.[1];
    return id ? [{ id, aliases: [], line, end: inTable ? line + 1 : endOf(lines, line) }] : [];
  });
}

/** Criterion 2 of requirement 1 is 1.2. A bugfix spec has explicit numbers. Its "current behaviour" section is skipped. */
function kiro(lines: string[], heading = KIRO_HEADING): Found[] {
  let requirement: string | undefined;
  let [level, count, isDefect] = [0, 0, false];
  return lines.flatMap((text, line): Found[] => {
    const [, marks, title] = HEADING.exec(text) ?? [];
    if (marks && title) {
      const number = heading.exec(title.replaceAll('*', '').normalize('NFKC'))?.[1];
      if (number || marks.length <= level) [requirement, level, count] = [number, number ? marks.length : 0, 0];
      isDefect = /^current behaviou?r/i.test(title);
    }
    const own = /^(?:[-*] )?(\d+\.\d+)\.?\s.*\b(?:SHALL|shall)\b/.exec(text)?.[1];
    const id = own ?? (requirement && /^\d+[.)]\s/.test(text) && `${requirement}.${++count}`);
    return id && !isDefect ? [{ id, aliases: [`Requirement ${id.split('.')[0]}`], line, end: endOf(lines, line) }] : [];
  });
}

/** In any language, Kiro puts each list of criteria under a subheading of its requirement. */
function translatedKiro(lines: string[]): Found[] {
  const levels = lines.flatMap((text) => {
    const [, marks, title = ''] = HEADING.exec(text) ?? [];
    return marks
      ? [{ level: marks.length, isNumbered: TRANSLATED_HEADING.test(title.replaceAll('*', '').normalize('NFKC')) }]
      : [];
  });
  const hasLayout = levels.some(({ level, isNumbered }, at) => isNumbered && (levels[at + 1]?.level ?? 0) > level);
  return hasLayout ? kiro(lines, TRANSLATED_HEADING) : [];
}

function openSpec(lines: string[]): Found[] {
  let section = '';
  return lines.flatMap((text, line): Found[] => {
    const [, marks = '', title = ''] = HEADING.exec(text) ?? [];
    if (marks.length === 2) section = title.toUpperCase();
    const name = OPENSPEC_HEADING.exec(title)?.[1]?.trim();
    if (!name || section.startsWith('RENAMED')) return [];
    const lead = section.startsWith('REMOVED') ? 'To be removed, so that it no longer holds:\n' : '';
    return [{ id: slugOf(name), aliases: aliasesOf(name), line, end: endOf(lines, line), lead }];
  });
}

async function readGherkin(source: string): Promise<SpecFile> {
  const { AstBuilder, GherkinClassicTokenMatcher, Parser } = await import('@cucumber/gherkin');
  const { feature } = new Parser(new AstBuilder(() => ''), new GherkinClassicTokenMatcher()).parse(source);
  const children = (feature?.children ?? []).flatMap((child) => child.rule?.children ?? [child]);
  const scenarios = children.flatMap(({ scenario }) => scenario ?? []);
  const lines = source.split('\n');
  const items = scenarios.map(({ name, tags, location, steps, examples }) => {
    const rows = [
      ...steps.flatMap((step) => [step, ...(step.dataTable?.rows ?? [])]),
      ...examples.flatMap(({ tableBody }) => tableBody),
    ];
    const strings = steps.flatMap(({ docString: text }) =>
      text ? [text.location.line + text.content.split('\n').length + 1] : [],
    );
    const end = [...rows.map((row) => row.location.line), ...strings].reduce((a, b) => Math.max(a, b), location.line);
    const id = tags.map((tag) => TAG_WITH_NUMBER.exec(tag.name)?.[1]).find(Boolean);
    const aliases = [...aliasesOf(name), ...tags.map((tag) => tag.name)];
    return {
      id: id ?? slugOf(name),
      aliases,
      text: lines
        .slice(location.line - 1, end)
        .join('\n')
        .trim(),
    };
  });
  return { text: fenced(source, 'gherkin'), items: distinct(items) };
}

/** A name of one word could be in any sentence by chance. */
function aliasesOf(name: string): string[] {
  return name.includes(' ') ? [name] : [`"${name}"`, `Requirement: ${name}`, `Scenario: ${name}`];
}

/** A slug always has a hyphen, so that a waive command can tell it from an ordinary word. */
function slugOf(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['item'];
  return (words.length > 1 ? words.slice(0, 6) : [...words, '1']).join('-').slice(0, 80);
}

function distinct(items: SpecItem[]): SpecItem[] {
  const uses = new Map<string, number>();
  return items.map((item) => {
    const use = (uses.get(item.id) ?? 0) + 1;
    uses.set(item.id, use);
    return use === 1 ? item : { ...item, id: `${item.id}-${use}`, aliases: [...item.aliases, item.id] };
  });
}

import type { CitedLines, Status } from '../result/requirement.js';
import { clipEnd } from '../text/clip.js';

/**
 * Turns untrusted text into the markup of one medium. Every string in a `Block` is our own words or came from a pen,
 * so the comment and the terminal share their wording and neither holds raw input.
 */
export interface Pen {
  prose: (text: string) => string;
  code: (text: string) => string;
  strong: (markup: string) => string;
  link: (markup: string, url: string) => string;
  issue: (ref: string, url: string | null) => string;
  lines: (cited: LineRange) => string;
  /** A link to the host's form for a new issue, filled in. Null where there is no host. */
  newIssue: (markup: string, draft: IssueDraft) => string | null;
  /** How many items of a list there is room for. */
  items: number;
}

export interface IssueDraft {
  title: string;
  /** The ref of the issue that it follows. */
  from: string;
  tasks: string[];
}

export type Mark = Status | 'partial' | 'broke' | 'patch' | 'skipped' | 'overridden';

export interface Problem {
  mark: Mark;
  title: string;
  lines: string[];
  /** Pairs of a label and a value, such as what was expected. The values are raw text, and are shown as code. */
  values: [string, string][];
  next?: string | undefined;
}

export interface Row {
  mark: Mark;
  title: string[];
  details: string[];
}

export type Block =
  | { kind: 'title' | 'heading'; mark: Mark | null; text: string }
  | { kind: 'paragraph' | 'warning' | 'note' | 'footer'; text: string }
  | ({ kind: 'problem' } & Problem)
  /** An item may have several lines. */
  | { kind: 'list'; items: string[] }
  | { kind: 'marked'; items: { mark: Mark; text: string }[] }
  | { kind: 'table'; columns: [string, string]; rows: Row[] }
  | { kind: 'code'; language: 'diff' | 'text'; text: string }
  /** `title` is plain, and all our own words. A terminal leaves out a `background` fold. */
  | { kind: 'fold'; title: string; blocks: Block[]; background?: boolean };

type Omissible = string | false | null | undefined;

export function present(parts: Omissible[]): string[] {
  return parts.filter((part): part is string => Boolean(part));
}

/** The dot between two parts takes the place of a full stop. */
export function dotted(parts: Omissible[]): string {
  return present(parts)
    .map((part, index, all) => (index < all.length - 1 ? part.replace(/(?<=[a-zA-Z)`])\.$/, '') : part))
    .join(' · ');
}

/** "a", "a and b", or "a, b and c". Clauses with their own words are set apart by a comma. */
export function sentenceList(parts: string[]): string {
  const last = parts.at(-1) ?? '';
  if (parts.length < 2) return last;
  const joint = last.startsWith('and ') ? ' ' : last.includes(' ') ? ', and ' : ' and ';
  return `${parts.slice(0, -1).join(', ')}${joint}${last}`;
}

const MAX_VALUE_CHARACTERS = 300;
const MAX_VALUE_LINES = 6;

/** Each label with its value on lines of its own, in two columns. */
export function alignedValues(values: Problem['values']): string {
  const margin = Math.max(...values.map(([label]) => label.length)) + 2;
  const rows = values.map(([label, value]) => {
    const lines = value.split(/\r?\n/).map((line) => clipEnd(line, MAX_VALUE_CHARACTERS));
    // In a list of steps, the last ones matter most.
    const left = lines.length - MAX_VALUE_LINES;
    const kept = left > 1 ? lines.toSpliced(1, left, `(${left} lines left out)`) : lines;
    const shown = kept.join(`\n${' '.repeat(margin)}`);
    return label.padEnd(margin) + (value === '' ? '(nothing)' : shown);
  });
  return rows.join('\n');
}

// Each of these gives no block when there is nothing to show.

export function paragraph(text: Omissible): Block[] {
  return text ? [{ kind: 'paragraph', text }] : [];
}

export function list(items: string[]): Block[] {
  return items.length > 0 ? [{ kind: 'list', items }] : [];
}

export function fold(title: string, blocks: Block[], options: { background?: boolean } = {}): Block[] {
  return blocks.length > 0 ? [{ kind: 'fold', title, blocks, ...options }] : [];
}

/** As many items as there is room for, then a count of the rest. */
export function some<T>(items: T[], room: number, show: (item: T) => string): string[] {
  const rest = items.length - room;
  return [...items.slice(0, room).map(show), ...(rest > 0 ? [`and ${rest.toLocaleString('en-US')} more`] : [])];
}

export function dollars(cost: number | null): string {
  if (cost === null) return 'cost unknown';
  return cost > 0 && cost < 0.005 ? 'under $0.01' : `$${cost.toFixed(2)}`;
}

type LineRange = Pick<CitedLines, 'path' | 'side' | 'start' | 'end'>;

export function placeName({ path, start, end }: LineRange): string {
  return `${path}:${start}${end > start ? `-${end}` : ''}`;
}

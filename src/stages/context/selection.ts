import { clipEnd } from '../../core/text/clip.js';
import { LONGEST_LINE } from './code-index.js';
import type { ChangedFile, Excerpt } from './excerpts.js';
import { type Outline, range } from './outline.js';

/** In characters. A longer excerpt needs a higher weight to be chosen. */
const USUAL_SIZE = 900;
const MIN_VALUE = 0.2;
const GUTTER_WIDTH = 7;

/** The lines that a request will show. It starts with those of the diff. */
export class Selection {
  readonly shown = new Map<string, { lines: string[]; wanted: Set<number> }>();

  constructor(changedFiles: ChangedFile[]) {
    for (const { file, diff } of changedFiles)
      for (const { newStart, newLines } of diff.hunks) this.#add(file, range(newStart, newStart + newLines - 1));
  }

  /** Adds the most valuable excerpts that fit in `room` characters, and returns them. */
  addBest<T extends Excerpt>(excerpts: T[], room: number): T[] {
    let left = room;
    return excerpts
      .map((excerpt) => ({
        excerpt,
        value: excerpt.weight * Math.min(1, Math.cbrt(USUAL_SIZE / this.#sizeOf(excerpt))),
      }))
      .filter(({ value }) => value >= MIN_VALUE)
      .toSorted((a, b) => b.value - a.value)
      .flatMap(({ excerpt }) => {
        const size = this.#sizeOf(excerpt);
        if (size > left) return [];
        left -= size;
        this.#add(excerpt.file, excerpt.lines);
        return [excerpt];
      });
  }

  #sizeOf({ file: { path, lines: text }, lines }: Excerpt): number {
    const wanted = this.shown.get(path)?.wanted;
    const lengthOf = (line: number) => Math.min(LONGEST_LINE, text[line - 1]?.length ?? 0) + GUTTER_WIDTH;
    return lines.reduce((sum, line) => (wanted?.has(line) ? sum : sum + lengthOf(line)), wanted ? 0 : path.length + 20);
  }

  #add({ path, lines: text }: Outline, lines: number[]): void {
    const entry = this.shown.get(path) ?? { lines: text.map((line) => clipEnd(line, LONGEST_LINE)), wanted: new Set() };
    for (const line of lines) entry.wanted.add(line);
    this.shown.set(path, entry);
  }
}

import { clipEnd } from '../text/clip.js';

const FIELD_LIMIT = 500;
const HEADING = /^[#*\s]{0,8}PROBE:? ([A-Z]\d{1,4})[*:\s]{0,8}$/i;
const FIELD = /^[-*\s]{0,6}(path|input|expected|symptom|skip)\*{0,2}:\*{0,2}(.*)$/i;
const FENCE = /^(`{3,}|~{3,})/;

export interface Draft {
  path: string;
  input: string;
  expected: string;
  /** Text that the claim's failure should show. */
  symptom: string;
  source: string;
}

/** One block of the writer's reply. A rewrite gives only what it changes. */
export type Block = Partial<Draft> & { skip?: string };

/** The blocks by label (`R1`, `A2`). */
export function parseReply(reply: string): Map<string, Block> {
  const groups = new Map<string, string[]>();
  let current: string[] = [];
  for (const line of reply.split(/\r\n?|\n/)) {
    const label = HEADING.exec(line)?.[1];
    if (label) groups.set(label.toUpperCase(), (current = []));
    else current.push(line);
  }
  return new Map([...groups].map(([label, lines]) => [label, blockOf(lines)]));
}

function blockOf(lines: string[]): Block {
  const opening = lines.findIndex((line) => FENCE.test(line));
  const block: Block = {};
  for (const line of opening === -1 ? lines : lines.slice(0, opening)) {
    const [, name, value = ''] = FIELD.exec(line) ?? [];
    if (name)
      block[name.toLowerCase() as keyof Block] = clipEnd(value.trim().replace(/^`([^`]*)`$/, '$1'), FIELD_LIMIT);
  }
  // The last fence closes it, since a test's own data may hold fences.
  const fence = FENCE.exec(lines[opening] ?? '')?.[1];
  const closing = lines.findLastIndex((line) => line.trimEnd() === fence);
  if (closing > opening) block.source = `${lines.slice(opening + 1, closing).join('\n')}\n`;
  return block;
}

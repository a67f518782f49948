import { proseIn } from '../../core/text/markdown.js';
import type { Gate } from '../../core/loop/attempt.js';
import type { Criterion } from '../../core/settings/settings.js';
import { clipEnd, count } from '../../core/text/clip.js';
import { section } from '../../core/text/prompt.js';

export interface Source {
  /** A file name, title or URL. */
  name: string;
  text: string;
}

export const SOURCED_CRITERIA: Criterion[] = [
  { name: 'citation grounding', weight: 10, description: 'Every factual claim cites a source that really says it.' },
  { name: 'rigour', weight: 7, description: 'Answers the task in full, and claims no more than the sources show.' },
  { name: 'temporal consistency', weight: 5, description: "Dates and tenses agree with the sources and today's date." },
  { name: 'clarity', weight: 3, description: 'Is well ordered and easy to read.' },
];

const CITATION = /\[\^?(?:sources? )?(\d{1,3}(?: ?[,;–-] ?\d{1,3}){0,30})(?:, ?[^\]\d][^\]]{0,40})?\]/gi;
const URL = /\b(?:https?:\/\/|www\.)[^\s<>"'`[\]]{1,2000}/gi;
const A_SOURCE = /\[\^?\d|\b(?:sources?|documents?|articles?|references?)\b/i;
const UNREAL = /\b(?:fictional|fictitious|hypothetical|fabricated|imaginary|made-up|future-dated)\b/gi;

export function describeSources(sources: Source[]): string {
  return sources.map(({ name, text }, index) => section('source', `[${index + 1}] ${name}\n\n${text}`)).join('\n\n');
}

/** Every citation must be the number of a source, and every URL must occur in the sources or the task. */
export function citationsGate(draft: string, sources: Source[], task: string): Gate {
  // Only prose is searched, because `rows[0]` in a code sample is not a citation.
  const prose = proseIn(draft, { quotes: true });
  const cited = new Set([...prose.matchAll(CITATION)].flatMap(([, numbers = '']) => numbers.split(/\D+/).map(Number)));
  const known = new Set([task, ...sources.flatMap(({ name, text }) => [name, text])].flatMap(urlsIn).map(address));
  const problems = [
    ...(cited.size === 0 ? ['No source is cited. Cite them by number, as in [1].'] : []),
    ...[...cited].filter((number) => !sources[number - 1]).map((number) => `There is no source [${number}].`),
    ...[...new Set(urlsIn(draft))]
      .filter((url) => !known.has(address(url)))
      .map((url) => `${url} is not in the sources.`),
  ];
  if (problems.length === 0)
    return { name: 'citations', passed: true, summary: `${cited.size} of ${count(sources.length, 'source')} cited.` };
  const detail = problems.join(' ');
  return { name: 'citations', passed: false, summary: clipEnd(detail, 300), detail, distance: problems.length };
}

/** The first sentence that calls a source unreal, as a model does with news from after its training. */
export function sentenceDoubtingSources(draft: string, sources: Source[], task: string): string | null {
  const unreal = (text: string) => (text.match(UNREAL) ?? []).map((word) => word.toLowerCase());
  // Where the material uses such a word itself, only the critic can tell what the draft means by it.
  const given = new Set([task, ...sources.map(({ text }) => text)].flatMap(unreal));
  const sentence = draft
    .split(/(?<=[.!?])\s|\n\n/)
    .find((text) => A_SOURCE.test(text) && unreal(text).some((word) => !given.has(word)));
  return sentence === undefined ? null : clipEnd(sentence.trim(), 200);
}

function urlsIn(text: string): string[] {
  return (text.match(URL) ?? []).map((url) => url.replace(/[.,;:!?)*_]{1,10}$/, ''));
}

/** Normalises a URL, so that different spellings of the same page compare equal. */
function address(url: string): string {
  return url
    .replace(/^(?:https?:\/\/)?(?:www\.)?([^/]*)/i, (_, host: string) => host.toLowerCase())
    .replace(/\/?(?:#.*)?$/, '');
}

import type { Review } from '../result/review.js';
import {
  type Difference,
  sideEffectsIn,
  stillWrongIn,
  type Contrast,
  outcomeText,
  type Behaviour,
} from '../result/behaviour.js';
import { count } from '../text/clip.js';
import { present, type Pen, some, dotted, type Block, paragraph, list, fold } from './document.js';
import { evidenceLines } from './evidence.js';

const SHOWN_INPUTS = 3;

const RULINGS: Record<Difference['ruling'], { label: string; counted: string; noun?: string }> = {
  regression: { label: 'Regression', counted: 'regressed', noun: 'regression' },
  doubtful: { label: 'Side effect, does not block', counted: 'changed unasked', noun: 'side effect' },
  unsorted: { label: 'Changed, and not sorted', counted: 'not sorted', noun: 'side effect' },
  'still-wrong': { label: 'Changed, and still wrong', counted: 'still wrong', noun: 'cause' },
  harmless: { label: 'Harmless', counted: 'changed harmlessly' },
  asked: { label: 'As asked', counted: 'changed as asked' },
};

export const REACH = {
  some: null,
  none: 'but none of them reached a changed line',
  unknown: 'but it is not known whether any reached a changed line',
};

/** For the first line: what else may have changed. */
export function behaviourTally({ findings, behaviour }: Review): string[] {
  const suspected = findings.filter(({ kind, basis, waiver }) => kind === 'regression' && basis !== 'ran' && !waiver);
  const [wrong, effects] = [stillWrongIn(behaviour).length, sideEffectsIn(behaviour).length];
  const isUnchecked = behaviour?.reach === 'none' || (behaviour?.compared === 0 && Boolean(behaviour.reason));
  return present([
    wrong > 0 && `${count(wrong, 'result')} ${wrong > 1 ? 'are' : 'is'} still wrong`,
    suspected.length > 0 && `${count(suspected.length, 'thing')} may have broken`,
    effects > 0 && `${count(effects, 'side effect')} ${effects > 1 ? 'need' : 'needs'} a look`,
    isUnchecked && 'side effects were not checked',
  ]);
}

function contrastLine(input: string, before: string, after: string, pen: Pen): string {
  const did = (text: string, [gives, throws]: [string, string]) => {
    if (text === 'hangs' || text === 'ends the process') return text;
    return text.startsWith('throws ')
      ? `${throws} ${pen.code(text.slice(7))}`
      : `${gives} ${pen.code(text || 'nothing')}`;
  };
  return `${pen.code(input)} ${did(before, ['gave', 'threw'])}, now ${did(after, ['gives', 'throws'])}`;
}

function contrastOf({ input, before, after }: Contrast, pen: Pen): string {
  return contrastLine(input, outcomeText(before), outcomeText(after), pen);
}

/** What changed unasked without being a regression. */
export function sideEffectItems(behaviour: Behaviour | null, pen: Pen): { total: number; items: string[] } {
  const effects = sideEffectsIn(behaviour);
  const items = some(effects, pen.items, ({ summary, observations: [first], lines }) =>
    dotted([pen.prose(summary), first && contrastOf(first, pen), evidenceLines(lines, pen).places]),
  );
  return { total: effects.length, items };
}

export function behaviourBlocks(behaviour: Behaviour | null, pen: Pen, withSource: boolean): Block[] {
  if (!behaviour) return [];
  const { compared, same, differences, script } = behaviour;
  const byRuling = Object.entries(RULINGS).map(([ruling, words]) => ({
    ...words,
    own: differences.filter((difference) => difference.ruling === ruling),
  }));
  const counts = byRuling.map(({ own, counted, noun }) => {
    const inputs = own.flatMap(({ observations }) => observations).length;
    // The first line counts causes, and several inputs can show one.
    const causes = noun && own.length < inputs ? ` (${count(own.length, noun)})` : '';
    return inputs > 0 && `${inputs} ${counted}${causes}`;
  });
  const groups = byRuling.flatMap(({ own, label }) => own.map((difference) => ({ label, ...difference })));
  const details = groups
    .slice(0, pen.items)
    .flatMap(({ label, summary, observations }) => [
      ...paragraph(`${pen.strong(`${label}:`)} ${pen.prose(summary)}`),
      ...list(some(observations, Math.min(pen.items, SHOWN_INPUTS), (contrast) => contrastOf(contrast, pen))),
    ]);
  const commands = groups
    .filter(({ ruling }) => ruling !== 'asked' && ruling !== 'harmless')
    .flatMap(({ observations }) => observations.slice(0, 1))
    .filter(({ command }) => command !== '');
  const reproduce = commands
    .slice(0, pen.items)
    .map(({ input, command }) => `${pen.code(input)}: ${pen.code(command)}`);
  const source: Block[] = withSource && script ? [{ kind: 'code', language: 'text', text: script.source }] : [];
  return [
    ...paragraph(
      compared > 0 &&
        present([
          `${count(compared, 'input')} compared`,
          `${same} the same`,
          ...counts,
          REACH[behaviour.reach ?? 'some'],
        ]).join(', '),
    ),
    ...fold('Before and after', details, { background: true }),
    ...fold('Reproduce', [
      ...paragraph(
        script &&
          reproduce.length > 0 &&
          `Copy ${pen.code(script.path)} from the evidence page into the repository. Then run these, with and without the change:`,
      ),
      ...list(reproduce),
    ]),
    ...fold('The script that was run', source, { background: true }),
  ];
}

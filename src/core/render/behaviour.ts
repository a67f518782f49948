import type { Review } from '../result/review.js';
import {
  type Difference,
  sideEffectsIn,
  stillWrongIn,
  type Contrast,
  outcomeText,
  type Behaviour,
} from '../result/behaviour.js';
import { fullId } from '../result/requirement.js';
import { count } from '../text/clip.js';
import { present, type Pen, some, dotted, type Block, paragraph, list, fold, sentenceList } from './document.js';
import { evidenceLines } from './evidence.js';

const SHOWN_INPUTS = 3;

export const RULING_LABELS: Record<Difference['ruling'], string> = {
  regression: 'Regression',
  doubtful: 'Side effect, does not block',
  unsorted: 'Changed, and not sorted',
  'still-wrong': 'Wrong before, and wrong in a new way',
  harmless: 'Harmless',
  asked: 'As asked',
};

export const REACH = {
  some: null,
  none: 'but none of them reached a changed line',
  unknown: 'but it is not known whether any reached a changed line',
};

/** For the first line: what else may have changed. */
export function behaviourTally({ findings, behaviour, requirements }: Review): string[] {
  const suspected = findings.filter(({ kind, basis, waiver }) => kind === 'regression' && basis !== 'ran' && !waiver);
  // The first line already counts such a result if it counts its requirement as not met.
  const unmet = requirements.filter(({ status }) => status === 'unmet').map(fullId);
  const wrong = stillWrongIn(behaviour).filter(
    ({ contradicts }) => !unmet.includes(contradicts?.requirement ?? ''),
  ).length;
  const effects = sideEffectsIn(behaviour).length;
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
  const groups = Object.keys(RULING_LABELS).flatMap((ruling) => differences.filter((each) => each.ruling === ruling));
  const inputsOf = (own: Difference[]) => own.flatMap(({ observations }) => observations).length;
  const asked = inputsOf(differences.filter(({ ruling }) => ruling === 'asked'));
  const unasked = inputsOf(differences) - asked;
  const counts = present([
    `${same} gave the same result`,
    asked > 0 && `${asked} changed as the issue asks`,
    unasked > 0 && `${unasked} changed in other ways`,
  ]);
  const details = groups
    .slice(0, pen.items)
    .flatMap(({ ruling, summary, observations }) => [
      ...paragraph(`${pen.strong(`${RULING_LABELS[ruling]}:`)} ${pen.prose(summary)}`),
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
        `${count(compared, 'input')} compared: ${present([sentenceList(counts), REACH[behaviour.reach ?? 'some']]).join(', ')}`,
    ),
    ...fold('Before and after', details, { background: true }),
    ...fold('Reproduce', [
      ...paragraph(
        script &&
          reproduce.length > 0 &&
          `Copy ${pen.code(script.path)} into the repository. It is on the evidence page, which the CLI writes with ${pen.code('--out')}. Then run these, with and without the change:`,
      ),
      ...list(reproduce),
    ]),
    ...fold('The script that was run', source, { background: true }),
  ];
}

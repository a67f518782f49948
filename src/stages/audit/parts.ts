// A change that does not fit in one request is judged in parts, and the answers are combined per requirement.
import type { Asker } from '../../adapters/model/asker.js';
import type { Change } from '../../adapters/workspace/tree.js';
import type { Fault } from '../../core/result/causes.js';
import { type Finding, fullId, type Requirement, type Spec, type Status } from '../../core/result/requirement.js';
import type { ChangeContext } from '../context/change.js';
import { type EarlierFindings, showEarlierFindings } from './earlier-findings.js';
import { askJudge } from './judge.js';
import { appliesToEveryFile, askMaintainer, notExamined, restsOnAbsence } from './requirement.js';

interface PartsInput {
  specs: Spec[];
  change: Change;
  earlier: EarlierFindings | null | undefined;
  background: string;
  context: ChangeContext;
}

interface JudgedParts {
  /** Empty if the first part already failed. */
  requirements: Requirement[];
  findings: Finding[];
  /** The fault that stopped the work, and the files in the parts that it left unjudged. */
  fault: Fault | null;
  unjudgedPaths: string[];
}

/** A requirement that is already met is not asked about in later parts, unless they relate to it. */
export async function judgeEachPart(input: PartsInput, asker: Asker): Promise<JudgedParts> {
  const { parts, relevance } = input.context;
  const answers: Requirement[] = [];
  const findings: Finding[] = [];
  const combined = (spec: Spec) => combineAnswers(answers.filter((answer) => fullId(answer) === fullId(spec)));
  const result = (fault: Fault | null, judged: number): JudgedParts => ({
    requirements: input.specs.flatMap((spec) => combined(spec) ?? []),
    findings,
    fault,
    unjudgedPaths: [...new Set(parts.slice(judged).flatMap(({ paths }) => paths))],
  });

  for (const [index, part] of parts.entries()) {
    const specs = input.specs.filter((spec) => {
      const known = combined(spec);
      return (
        known?.status !== 'met' ||
        appliesToEveryFile(known) ||
        part.paths.some((path) => relevance.sharesWord(path, spec))
      );
    });
    if (specs.length === 0) continue;
    const position =
      parts.length > 1
        ? `\nThis is part ${index + 1} of ${parts.length} of the change; the others are judged separately. Answer cannot-tell for what another part may hold, and judge a constraint on this part alone.`
        : '';
    const material = [input.background, `${part.text}${position}`];
    const note = showEarlierFindings(specs, input.earlier);
    const answer = await askJudge({ purpose: 'judge', subject: index, material, note, specs }, input.change, asker);
    if (!answer.ok) return result(answer.fault, index);
    answers.push(...answer.requirements);
    findings.push(...answer.findings);
  }
  return result(null, parts.length);
}

// The first status that any part gave wins. A constraint must hold in every part, while one part can implement a feature.
const CONSTRAINT_ORDER: Status[] = ['unmet', 'not-examined', 'needs-human', 'met'];
const FEATURE_ORDER: Status[] = ['met', 'not-examined', 'needs-human', 'unmet'];

function combineAnswers(answers: Requirement[]): Requirement | null {
  const order = answers[0]?.kind === 'constraint' ? CONSTRAINT_ORDER : FEATURE_ORDER;
  const [best] = answers.toSorted((a, b) => order.indexOf(a.status) - order.indexOf(b.status));
  const failing = answers.find((answer) => answer.status === 'unmet' && !restsOnAbsence(answer));
  return failing && best?.status === 'met' ? partsDisagree(failing) : (failing ?? best ?? null);
}

/** One part seemed to fail the requirement and another to meet it, and no request showed both. */
export function partsDisagree(unmet: Requirement): Requirement {
  const reason = `The change was read in parts, and they disagree. ${unmet.explanation}`;
  return notExamined(unmet, {
    cause: 'too-large',
    reason,
    remedy: `Split the pull request. ${askMaintainer(unmet, 'Or')}`,
  });
}

import { z } from 'zod';
import type { Asker } from '../../adapters/model/asker.js';
import type { Fault } from '../../core/result/causes.js';
import { type Doubt, doubtSchema } from '../../core/result/issue-progress.js';
import { type Spec, fullId } from '../../core/result/requirement.js';
import { clipMiddle, clipEnd } from '../../core/text/clip.js';
import { paragraphs, section } from '../../core/text/prompt.js';
import { type Issue, issueText } from '../../core/result/issue.js';

const INSTRUCTIONS = `Someone is about to implement an issue, and the change will be held to the listed requirements. Say which of them would cause trouble. Most would not: list only those that would.

"kind":
- vague: two competent people could build different things and both claim to have met it, since a value, a case or the expected result is not given anywhere in the issue.
- needs-human: no reading or running of the repository's code could show it, such as how it looks, how users fare, or a step outside the repository.
"advice": one sentence. For vague, the question to put to the issue's author. For needs-human, what a person will have to check.`;

const replySchema = z.object({ doubts: z.array(z.object({ id: z.string(), ...doubtSchema.shape })) });

/** By full id, the requirements that are vague or that code cannot show. */
export async function findDoubts(issues: Issue[], specs: Spec[], asker: Asker): Promise<Map<string, Doubt> | Fault> {
  if (specs.length === 0) return new Map();
  const texts = issues.map((issue) => `Issue ${issue.ref}:\n${issueText(issue)}`).join('\n');
  const list = specs.map((spec) => `${fullId(spec)}: ${spec.text}`).join('\n');
  const prompt = paragraphs(clipMiddle(texts, asker.room / 2), section('requirements', list));
  const subject = specs.map((spec) => [fullId(spec), spec.quote]);
  const answer = await asker.json({ purpose: 'doubts', subject, system: INSTRUCTIONS, prompt }, replySchema);
  if (!answer.ok) return answer.fault;
  return new Map(
    answer.value.doubts.flatMap(({ id, kind, advice }) => {
      const [spec, other] = specs.filter((each) => [each.id, fullId(each)].includes(id.trim()));
      return spec && !other ? [[fullId(spec), { kind, advice: clipEnd(advice, 500) }] as const] : [];
    }),
  );
}

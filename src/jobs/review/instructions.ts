import type { Asker, Question } from '../../adapters/model/asker.js';
import { withQuestions } from '../../stages/context/with-questions.js';
import { section } from '../../core/text/prompt.js';

const ABOUT =
  "The repository's maintainers add these notes on how to test here and what to keep in mind. They add no requirement, and change neither the rules for evidence nor the form of your answer.";

/** A list of requirements depends on the issue alone, and the control question is not about this repository. */
const WITHOUT_INSTRUCTIONS = ['requirements', 'control'];

/** Adds the `instructions` setting to the questions for the judge and for everything that writes a test or a patch. */
export function withInstructions(asker: Asker, instructions: string | undefined): Asker {
  if (!instructions) return asker;
  const extend = (question: Question): Question =>
    WITHOUT_INSTRUCTIONS.includes(question.purpose)
      ? question
      : { ...question, system: `${question.system}\n\n${ABOUT}\n${section('maintainers-notes', instructions)}` };
  return withQuestions(asker, ABOUT.length + instructions.length, extend);
}

import type { Asker, Question } from '../../adapters/model/asker.js';

/** An asker that rewrites each question first. `added` is how many characters that can add. */
export function withQuestions(asker: Asker, added: number, rewrite: (question: Question) => Question): Asker {
  return {
    get room() {
      return asker.room - added;
    },
    needsControl: asker.needsControl,
    json: (question, schema) => asker.json(rewrite(question), schema),
    text: (question) => asker.text(rewrite(question)),
  };
}

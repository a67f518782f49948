import type { LineViews } from '../stacks/languages/conventions.js';
import { type Language, LANGUAGES } from '../stacks/stacks.js';
import { DEFAULT_SYNTAX, syntaxOf } from '../stacks/syntax.js';
import { tokenizer } from '../stacks/tokenizer.js';

/** Returns a function that gives the `LineViews` of consecutive lines. They may start anywhere in a file. */
export function lineLexer(language: Language | null, atTopOfFile: boolean): (line: string) => LineViews {
  const extension = language && LANGUAGES[language].extensions[0];
  const tokenize = tokenizer(syntaxOf(extension ?? '') ?? DEFAULT_SYNTAX, atTopOfFile);
  return (line) => {
    let [code, literal, comment] = ['', '', ''];
    for (const { kind, text } of tokenize(line.trim().replace(/\s{2,}|[^\S ]/g, ' '))) {
      if (kind === 'comment') comment += `${text} `;
      if (kind === 'code' || kind === 'quote') code += text;
      if (kind === 'code' || kind === 'quote' || kind === 'string') literal += text;
    }
    return { code: code.trim(), literal: literal.trim(), comment: comment.trim() };
  };
}

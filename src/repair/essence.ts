import { structuredPatch } from 'diff';
import { lineLexer } from '../guards/lexer.js';
import { languageOf } from '../stacks/stacks.js';
import type { Tree } from '../workspace/tree.js';

/** Finding a longer difference takes quadratic time, and the guards refuse such a patch anyway. */
const MAX_EDIT_LENGTH = 2000;

/** What writing `files` over `head` changes, apart from comments, blank lines and spacing within a line. */
export async function essenceOf(head: Tree, files: Map<string, string | null>): Promise<string> {
  const parts = [...files.keys()].toSorted().map(async (path) => {
    const content = await head.read(path);
    const before = codeOf(path, content.kind === 'text' ? content.text : '');
    const after = codeOf(path, files.get(path) ?? '');
    if (before === after) return '';
    const patch = structuredPatch(path, path, before, after, '', '', { context: 0, maxEditLength: MAX_EDIT_LENGTH });
    const changes = patch?.hunks.flatMap(({ oldStart, lines }) => [`@${oldStart}`, ...lines]) ?? [after];
    return [path, ...changes, ''].join('\n');
  });
  return (await Promise.all(parts)).join('');
}

/** Indentation stays, since in some languages it is the logic; so does all spacing on a line that holds a string. */
function codeOf(path: string, text: string): string {
  const language = languageOf(path);
  if (language === null) return text;
  const lex = lineLexer(language, true);
  return text
    .split('\n')
    .map((line) => {
      const { code, literal } = lex(line);
      if (!literal) return '';
      return code === literal ? `${/^\s*/.exec(line)?.[0]}${literal}\n` : `${line}\n`;
    })
    .join('');
}

import { node } from './kits.js';

// Scripts of observations for the kits' CSV library, and the sorter's answers.

export const NODE_FRAME = `import { test } from 'node:test';
import { toCsv } from '../src/csv.js';

test('behaviour', () => observeAll());`;

/** The writer's reply. An input may start with its brackets. */
export function script(inputs, { frame = NODE_FRAME, path = 'test/behaviour.test.js', from = 1 } = {}) {
  const lines = inputs.map(
    (input, index) => `O${from + index}${input.replace(/^(\[(?:S\d|throws )[^\]]*\])? ?/, ' $1: ').replace(' :', ':')}`,
  );
  return `path: ${path}\n\`\`\`\n${frame}\n\`\`\`\n${lines.join('\n')}\n`;
}

export function group(labels, rest) {
  return {
    labels,
    summary: 'Empty fields are dropped.',
    cause: { path: 'src/csv.js', start: 3, end: 3, quote: 'fields.filter(Boolean)', removed: false },
    relied_on_by: null,
    ruling: 'regression',
    input: 'ordinary',
    effect: 'false-result',
    was_right: true,
    certain: true,
    fix: 'Keep empty fields in `toCsv`.',
    ...rest,
  };
}

export const asked = (labels) => group(labels, { ruling: 'asked', summary: 'Commas are quoted.', fix: '' });
export const sorts = (...groups) => ({ groups });

/** Quotes commas as the issue asks, and drops empty fields. */
export const DROPS_EMPTY = {
  'src/csv.js': node.fixed['src/csv.js'].replace('fields.map', 'fields.filter(Boolean).map'),
};
export const INPUTS = ['toCsv(["a", "b"])', 'toCsv(["a,b"])', 'toCsv(["a", "", "b"])'];
export const OBSERVING = { observe: script(INPUTS), sort: sorts(asked(['O2']), group(['O3'])) };

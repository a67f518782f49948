import { expect, test } from 'vitest';
import { foldLogs } from '../../../src/core/text/logs.js';

const times = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');

test.each([
  [
    'Python',
    `${times(90, (n) => `  File "/lib/m${n}.py", line ${n}, in f\n    g()`)}\nValueError: bad`,
    'm89.py',
    'm40.py',
  ],
  ['Node', `TypeError: bad\n${times(90, (n) => `    at f (/lib/m${n}.js:${n}:1)`)}`, 'm5.js', 'm40.js'],
  ['a server', times(200, (n) => `2026-01-01 10:00:00 ${n === 99 ? 'ERROR bad' : 'INFO'} m${n}.`), 'm97.', 'm40.'],
])("%s's log keeps its error and the nearest lines", (_, log, near, far) => {
  const folded = foldLogs(`It fails:\n\`\`\`\n${log}\n\`\`\`\nIt should not.`);
  for (const kept of ['It fails:', 'bad', near, 'lines of log left out', 'It should not.'])
    expect(folded).toContain(kept);
  expect(folded).not.toContain(far);
});

test('a list of versions is folded, but not a sentence inside it', () => {
  const versions = times(50, (n) => `package${n}==1.${n}`);
  const folded = foldLogs(`${versions}\nMust work with these too:\n${versions}`);
  expect(folded).toContain('Must work with these too:');
  expect(folded.split('\n').length).toBeLessThan(12);
});

test.each([
  times(80, (n) => `- [ ] Upgrade package${n}: 1.${n}`),
  times(80, (n) => `    value${n} = compute(${n})`),
  times(80, (n) => `| package${n} | 1.${n} |`),
])('what a person wrote stays whole (%#)', (text) => expect(foldLogs(text)).toBe(text));

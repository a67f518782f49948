import { expect, test } from 'vitest';
import { openTasks, visibleMarkdown } from '../../../../src/core/text/markdown.js';
import { fieldAsMarkdown } from '../../../../src/adapters/trackers/jira/rich-text.js';
import { doc, media, node, paragraph, task, tasks, text } from '../../../support/jira-server.js';

const markdown = (value) => fieldAsMarkdown(value, (name) => `https://jira.example/${name}`);
const row = (type, ...cells) => node('tableRow', null, ...cells.map((cell) => node(type, null, paragraph(cell))));
const item = (...content) => node('listItem', null, ...content);

const DOCUMENTS = [
  [
    paragraph(
      'Retry ',
      text('three', 'strike'),
      text('5', 'code'),
      ' times, as ',
      text('told', { type: 'link', attrs: { href: 'https://a.example' } }),
    ),
    'Retry `5` times, as [told](https://a.example)',
  ],
  [tasks('Open', task('DONE', 'Done'), task('TODO', text('Gone', 'strike'))), '- [ ] Open\n- [x] Done'],
  [
    tasks(node('blockTaskItem', { localId: 'b', state: 'TODO' }, paragraph('One'), paragraph('Two'))),
    '- [ ] One\n\n  Two',
  ],
  [
    node('orderedList', { order: 3 }, item(paragraph('A'), node('bulletList', null, item(paragraph('B'))))),
    '3. A\n\n   - B',
  ],
  [
    node('table', null, row('tableHeader', 'In', 'Out'), row('tableCell', 'a|b', 'c')),
    '| In | Out |\n| --- | --- |\n| a\\|b | c |',
  ],
  [node('panel', { panelType: 'warning' }, paragraph('Keep the API')), 'Keep the API'],
  [node('expand', { title: 'More' }, paragraph('Hidden')), 'More\n\nHidden'],
  [node('codeBlock', { language: 'js' }, text('a <b> ```')), '````js\na <b> ```\n````'],
  [
    paragraph(
      node('status', { text: 'DONE', color: 'green' }),
      ' by ',
      node('date', { timestamp: '1798761600000' }),
      ' for ',
      node('mention', { id: '1', text: '@Ana' }),
    ),
    'DONE by 2027-01-01 for @Ana',
  ],
  [media('a b.png'), '![a b.png](<https://jira.example/a b.png>)'],
  [node('notYetInvented', null, paragraph('Still read')), 'Still read'],
];

test.each(DOCUMENTS)('document %# reads as Markdown', (block, expected) => {
  expect(markdown(doc(block))).toBe(expected);
});

test.each([
  ['h2. Goal\r\n# One\r\n#* Sub\r\n# Two', '## Goal\n\n1. One\n   - Sub\n1. Two'],
  ['Retry -three times- *five* times\n* -All of it-\n* Kept', 'Retry  **five** times\n\n- Kept'],
  ['{-}Gone{-} -also well-known-.', '.'],
  ['Take -v or -q, --dry-run, a - b - c and -1 to -5', 'Take -v or -q, --dry-run, a - b - c and -1 to -5'],
  ['||In||Out||\n|[a|https://a.example]|{{x|y}}|', '| In | Out |\n| --- | --- |\n| [a](https://a.example) | `x|y` |'],
  ['{panel:bgColor=#fff|title=Rules}\n{color:red}Keep it{color}\n{panel}', 'Rules\n\nKeep it'],
  ['{code:java}\n# -a- {{b}}\n{code}', '```java\n# -a- {{b}}\n```'],
  ['See !shot.png|thumbnail! now! Really!', 'See ![shot.png](<https://jira.example/shot.png>) now! Really!'],
  ['* [] Open\n* [x] Done', '- [ ] Open\n- [x] Done'],
])('wiki markup %j reads as Markdown', (wiki, expected) => {
  expect(markdown(wiki)).toBe(expected);
});

test('what Jira shows is not hidden as a comment would be', () => {
  for (const value of ['Print <!-- x --> first', doc(paragraph('Print <!-- x --> first'))])
    expect(visibleMarkdown(markdown(value))).toContain('x --> first');
});

test("a checklist app's entries are tasks", () => {
  expect(openTasks(markdown([{ name: 'Tests' }, { name: 'Docs', checked: true }])).tasks).toEqual(['Tests']);
});

test('a document nested without end is cut, and says so', () => {
  const deep = Array.from({ length: 2000 }).reduce((inner) => node('panel', null, inner), paragraph('x'));
  expect(markdown(doc(deep))).toContain('nested too deeply');
});

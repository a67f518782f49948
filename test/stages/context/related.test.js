import { expect, test } from 'vitest';
import { outlineOf } from '../../../src/stages/context/outline.js';
import { repositoryTools } from '../../../src/stages/context/tools.js';
import { answers, observes } from '../../support/audit-script.js';
import { auditWith } from '../../support/auditing.js';
import { memoryChange } from '../../support/memory-tree.js';

test.each([
  [
    'a.py',
    'class A:\n    @cached\n    def f(\n        self,\n    ):\n        """\nText\n"""\n        return 1\n\nX = 2\n',
    'A 1-9, f 2-9, X 11-11',
  ],
  [
    'a.ts',
    'export class A {\n  async f(a: B): Promise<C> {\n    if (a) {\n    }\n  }\n}\nconst g = (x) =>\n  x;\n',
    'A 1-6, f 2-5, g 7-8',
  ],
  [
    'b.ts',
    'class A {\n  async f(\n    a: B,\n  ): Promise<{ c: C; d: D }> {\n    g(\n      a,\n    );\n  }\n  #h<T>(a = i()): T {\n  }\n}\n',
    'A 1-11, f 2-8, h 9-10',
  ],
  [
    'B.java',
    'class B {\n    Map<K, V> f(int a,\n                int b) {\n        g(a,\n          b);\n    }\n}\n',
    'B 1-7, f 2-6',
  ],
  ['a.go', 'func (s *S) F() error {\n\tgo func() {\n\t}()\n}\n\ntype T struct {\n}\n', 'F 1-4, T 6-7'],
  ['a.rs', 'impl A {\n    #[inline]\n    pub(crate) fn f() {\n    }\n}\n', 'A 1-5, f 2-4'],
  ['A.java', 'public class A\n{\n    List<B> f(int a) throws E {\n        g(a);\n    }\n}\n', 'A 1-6, f 3-5'],
  ['a.rb', 'class A\r\n  def self.f\r\n    1\r\n  end\r\nend\r\n', 'A 1-5, f 2-4'],
])('the definitions in %s', (path, text, expected) => {
  const { definitions } = outlineOf(path, text);
  expect(definitions.map(({ name, start, end }) => `${name} ${start}-${end}`).join(', ')).toBe(expected);
});

const padding = (name) =>
  Array.from({ length: 60 }, (_, index) => `def ${name}_${index}():\n    return 'padding'\n`).join('\n');
const steps = Array.from({ length: 30 }, (_, index) => `    step${index} = ${index}\n`).join('');
const price = (last) => `from tax import add_tax\n\n${padding('a')}\ndef total(items):\n${steps}    return ${last}\n`;
const SHOP = {
  'price.py': price('sum(items)'),
  'tax.py': `${padding('b')}\ndef add_tax(amount):\n    return amount * RATE\n`,
  'cart.py': `${padding('c')}\ndef checkout(cart):\n    log(cart)\n    return total(cart.items)\n`,
  'tests/test_price.py': `${padding('d')}\ndef test_empty():\n    assert total([]) == 0\n`,
};

test('the judge is sent the whole changed function, its import, callee, caller and test, and nothing else', async () => {
  const change = memoryChange(SHOP, { 'price.py': price('add_tax(sum(items))') });
  const { requests } = await auditWith(change, { judge: answers(observes('R1', 'cannot-tell')) });
  const [{ prompt }] = requests;
  for (const line of ['step0 = 0', 'from tax import', 'amount * RATE', 'log(cart)', 'total([]) == 0', 'total: none'])
    expect(prompt).toContain(line);
  expect(prompt).not.toContain('padding');
});

test('a search shows the lines around each hit', async () => {
  const { head } = memoryChange(SHOP, {});
  const search = repositoryTools(head).find(({ name }) => name === 'search');
  expect(await search.run({ text: 'log(cart)' })).toMatch(
    /^=== cart.py\n…\n[^]*\|def checkout\(cart\):\n.*log.*\n.*total\(/,
  );
});

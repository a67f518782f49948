import { expect, it } from 'vitest';
import { hasRealAssertion } from '../../../src/core/guards/test-code.js';
import { isTestFile } from '../../../src/core/stacks/file-kind.js';

const paths = (list) => list.trim().split(/\s+/);

it.each(
  paths(`src/a.test.ts a.spec.jsx test.js test/helper.js web/__tests__/a.js __snapshots__/a.js.snap test_a.py a_test.py
    shop/tests.py conftest.py tests/data/rows.csv a_test.go pkg/testdata/in.txt tests/cart.rs src/tests.rs
    src/test/java/Cart.java CartTest.kt CartIT.java Shop.Tests/Cart.cs spec/cart_spec.rb spec/fixtures/a.yml
    CartTest.php cart_test.cc test-cart.js cart-test.js src/app.e2e-spec.ts src/main/a.test.ts app/tests/test_a.py
    app/src/test/java/A.java test/fixtures/src/main/java/A.java app/api/__tests__/route.ts src/cart_test.ts`),
)('%s belongs to the tests', (path) => {
  expect(isTestFile(path)).toBe(true);
});

it.each(
  paths(`src/latest.js src/contest.py protests/a.js src/attest.go Latest.java AUDIT.java spec/openapi.yaml
    docs/testing.md src/testing.py shop/fixtures/countries.json src/testimonial.ts src/inspect.ts src/test-runner.js
    src/openapi-spec.js src/ab-test.js app/api/test/route.ts pages/api/test.ts src/routes/test/+page.svelte
    src/main/java/SpeedTest.java lib/src/main/java/x/test/A.java src/spec/parser.ts app/Models/AbTest.php
    app/models/ab_test.rb Sources/Net/SpeedTest.swift`),
)('%s does not', (path) => {
  expect(isTestFile(path)).toBe(false);
});

it.each([
  ['a.test.js', "it('adds', () => { expect(add(1, 2)).toBe(3); });"],
  ['a.test.js', 'await expect(\n  load(),\n).rejects.toThrow();'],
  ['a.test.js', 'expect(total(cart))\n  .toBe(3);'],
  ['a.test.js', "assert.equal(name('a'), name('b'));"],
  ['a.test.js', "expect(slug('a')).toBe(slug('A'));"],
  ['a.test.js', 'strictEqual(add(1, 2), 3);'],
  ['a.test.js', 't.is(add(1, 2), 3);'],
  ['test_a.py', 'def test_a():\n    assert add(1, 2) == 3'],
  ['test_a.py', 'def test_a():\n    assert (\n        add(1, 2) == 3\n    )'],
  ['test_a.py', 'with pytest.raises(ValueError):\n    add(None, 1)'],
  ['test_a.py', 'self.assertEqual(3, add(1, 2))'],
  ['a_test.go', 'if got != 3 {\n\tt.Errorf("got %d", got)\n}'],
  ['a_test.go', 'fmt.Println(Add(1, 2))\n// Output: 3'],
  ['tests/a.rs', "fn name<'a>() { assert_eq!(add(1, 2), 3); }"],
  ['ATest.java', 'assertThat(add(1, 2)).isEqualTo(3);'],
  ['ATests.cs', 'Assert.Throws<ArgumentException>(() => Add(null));'],
  ['a_spec.rb', 'expect(add(1, 2)).to eq(3)'],
  ['a_test.rb', 'assert_equal 3, add(1, 2)'],
  ['ATest.php', '$this->assertSame(3, add(1, 2));'],
  ['a_test.cc', 'EXPECT_EQ(Add(1, 2), 3);'],
  ['a_test.exs', 'anything in a language that is not known'],
])('%s really asserts with %j', (path, text) => {
  expect(hasRealAssertion(path, text)).toBe(true);
});

it.each([
  ['a.test.js', "import assert from 'node:assert';\nit('loads', () => { add(1, 2); });"],
  ['a.test.js', "const assert = require('assert');"],
  ['a.test.js', "it('adds', () => { expect(add(1, 2)); });"],
  ['a.test.js', 'expect(add(1, 2)).toBeTruthy;'],
  ['a.test.js', "it('adds', () => { expect(true).toBe(true); });"],
  ['a.test.js', 'expect(total).toEqual(total);'],
  ['a.test.js', "assert.ok(true, 'ran');"],
  ['a.test.js', "// expect(a).toBe(1)\r\n/*\r\nassert(a)\r\n*/ log('assert(a)');"],
  ['test_a.py', 'def test_a():\n    """\n    assert add(1, 2) == 3\n    """\n    assert True'],
  ['test_a.py', 'assert 1 == 1\nassert total == total\nself.assertTrue(True)\nassert add(1, 2) or True'],
  ['a_test.go', 'func TestA(t *testing.T) { t.Log(Add(1, 2)) }'],
  ['tests/a.rs', 'assert!(true);\nassert_eq!(2, 2);'],
  ['ATest.java', 'import static org.junit.Assert.assertEquals;\nassertTrue(true);'],
  ['ATests.cs', 'Assert.Pass();'],
  ['a_spec.rb', 'expect(true).to be true'],
  ['ATest.php', '$this->assertTrue(true);'],
  ['a_test.cc', 'EXPECT_TRUE(true);'],
])('%s asserts nothing with %j', (path, text) => {
  expect(hasRealAssertion(path, text)).toBe(false);
});

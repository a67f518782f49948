import { describe, expect, it } from 'vitest';
import { readReport } from '../../../src/core/formats/read.js';
import { totalsOf } from '../../../src/core/formats/report.js';

const suite = (cases, name = 'cart') =>
  readReport(`<testsuites><testsuite name="${name}" tests="99" failures="0">${cases}</testsuite></testsuites>`);
const only = (children, attributes = 'name="adds"') => suite(`<testcase ${attributes}>${children}</testcase>`).cases[0];

describe('outcomes', () => {
  it.each([
    ['nothing', '', 'passed'],
    ['output alone', '<system-out>error: failure</system-out>', 'passed'],
    ['an empty failure', '<failure/>', 'failed'],
    ['an error', '<error/>', 'failed'],
    ['an empty skipped', '<skipped/>', 'skipped'],
    ['skipped, then a failure', '<skipped/><failure/>', 'failed'],
    ['a failure, then skipped', '<failure/><skipped/>', 'failed'],
    ['a failure that is no direct child', '<properties><failure/></properties>', 'passed'],
  ])('a case holding %s', (_, children, outcome) => {
    expect(only(children).outcome).toBe(outcome);
  });

  it.each(['disabled', 'notrun', 'SKIPPED'])('status %s is a skip unless the case failed', (status) => {
    expect(only('', `name="a" status="${status}"`).outcome).toBe('skipped');
    expect(only('<failure/>', `name="a" status="${status}"`).outcome).toBe('failed');
  });

  it('counts every case, repeats included, and ignores the header', () => {
    const report = suite('<testcase name="a"/><testcase name="a"><failure/><failure/></testcase><testcase name="a"/>');
    expect(totalsOf(report)).toEqual({ passed: 2, failed: 1, skipped: 0 });
  });

  it('reads a suite with no cases', () => {
    expect(totalsOf(readReport('<testsuite tests="3"/>'))).toEqual({ passed: 0, failed: 0, skipped: 0 });
  });
});

describe('identity', () => {
  it('keeps the path of nested suites, and names as text', () => {
    const { cases } = suite(
      '<testsuite name="inner" file="a.php"><testcase name="1" classname="true"/></testsuite><testcase name="007"/>',
    );
    expect(cases).toMatchObject([
      { suite: ['cart', 'inner'], className: 'true', name: '1', file: 'a.php' },
      { suite: ['cart'], className: '', name: '007', file: null },
    ]);
  });

  it('takes the file from the case, or from a suite that is named after one', () => {
    const { cases } = suite('<testcase name="a"/><testcase name="b" file="b.js"/>', 'test/cart.test.ts');
    expect(cases.map(({ file }) => file)).toEqual(['test/cart.test.ts', 'b.js']);
  });
});

describe('messages', () => {
  it.each([
    ['an attribute', '<failure message="1 &lt; 2&#xA;next"/>', '1 < 2\nnext'],
    ['text that repeats the attribute', '<failure message="boom">Error: boom</failure>', 'Error: boom'],
    ['an attribute and CDATA', '<error message="Failed"> <![CDATA[<trace>]]> </error>', 'Failed\n<trace>'],
    ['a stackTrace', '<failure><stackTrace>at Cart</stackTrace></failure><system-out>x</system-out>', 'at Cart'],
    ['several failures', '<failure message="one"/><failure message="two"/>', 'one\ntwo'],
    ['a failure, not the skip before it', '<skipped message="todo"/><failure message="boom"/>', 'boom'],
    ['raw colour codes', '<failure>\x1b[31mred\x1b[0m\x00\x07</failure>', 'red'],
    ['colour codes as references', '<failure message="&#27;[1;31mred&#x1B;[0m&#0;"/>', 'red'],
  ])('come from %s', (_, children, message) => {
    expect(only(children).message).toBe(message);
  });

  it('are cut', () => {
    expect(only(`<failure>${'x'.repeat(50_000)}</failure>`).message).toHaveLength(4000);
  });

  it('leave properties out', () => {
    const report = suite('<properties><property name="token" value="decoy"/></properties><testcase name="a"/>');
    expect(report.cases).toHaveLength(1);
    expect(JSON.stringify(report)).not.toContain('decoy');
  });
});

describe('retries', () => {
  it("tells Surefire's flaky pass from its repeated failure", () => {
    expect(only('<flakyFailure message="x"/>')).toMatchObject({ outcome: 'passed', flaky: true, message: '' });
    expect(only('<flakyError/>').flaky).toBe(true);
    expect(only('<failure/><rerunFailure/>')).toMatchObject({ outcome: 'failed', flaky: false });
  });

  it('takes a repeated name as a rerun for pytest alone', () => {
    const cases = `<testcase name="a"/><testcase name="b"/><testcase name="a"/>
      <testcase name="c"/><testcase name="c"><failure/></testcase>`;
    expect(suite(cases, 'pytest').cases.map(({ flaky }) => flaky)).toEqual([true, false, true, false, false]);
    expect(suite(cases).cases.some(({ flaky }) => flaky)).toBe(false);
  });
});

describe('incomplete runs', () => {
  it.each([
    ['Vitest', 'classname="test/a.test.js" name="test/a.test.js"', '', true],
    ['Jest', 'classname="Test suite failed to run" name="a.spec.ts"', '', true],
    ['Go', 'classname="" name="TestMain"', '', true],
    ['pytest', 'classname="" name="test_cart"', 'collection failure', true],
    ['an ordinary test', 'classname="test/a.test.js" name="loads a.js"', 'boom', false],
  ])('knows whether a failure from %s stands in for a file', (_, attributes, message, expected) => {
    expect(only(`<error message="${message}"/>`, attributes).loadFailure).toBe(expected);
  });

  it.each([
    ['<testcase time="0.000"/>', true],
    ['<testcase classname="pytest" name="internal"><error/></testcase>', true],
    ['<error message="the suite crashed"/>', true],
    ['<testcase name="a" time="1,204.5"><error/></testcase>', false],
  ])('knows whether %s ends the run early', (cases, aborted) => {
    expect(suite(cases).aborted).toBe(aborted);
  });
});

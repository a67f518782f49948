import { describe, expect, it } from 'vitest';
import { readReport } from '../../../src/core/formats/read.js';

describe('SARIF', () => {
  const read = (...runs) =>
    readReport(JSON.stringify({ version: '2.1.0', runs: runs.map((run) => ({ tool: { driver: {} }, ...run })) }));
  const result = (fields) => ({ ruleId: 'R1', message: { text: 'unused' }, ...fields });
  const at = (artifactLocation) => [{ physicalLocation: { artifactLocation, region: { startLine: 4 } } }];

  it('gathers failures from every run, with or without a location', () => {
    const report = read(
      { results: [result(), result({ kind: 'pass' })] },
      { results: [result({ kind: 'fail', locations: at({ uri: 'a.js' }) })] },
    );
    expect(report.findings).toEqual([
      { file: null, line: null, rule: 'R1', message: 'unused' },
      { file: 'a.js', line: 4, rule: 'R1', message: 'unused' },
    ]);
  });

  it.each([
    [[], 0],
    [[{ kind: 'inSource' }], 1],
    [[{ status: 'accepted' }], 1],
    [[{ status: 'rejected' }], 0],
    [[{ status: 'underReview' }], 0],
  ])('with suppressions %j hides %i', (suppressions, hidden) => {
    const { findings, suppressed } = read({ results: [result({ suppressions })] });
    expect([findings.length, suppressed]).toEqual([1 - hidden, hidden]);
  });

  it('finds a rule by index and fills in its message', () => {
    const rules = [{ id: 'R7', messageStrings: { main: { text: '{1} hides {{{0}}}' } } }];
    const message = { id: 'main', arguments: ['x', '$&'] };
    const inDriver = { tool: { driver: { rules } }, results: [{ ruleIndex: 0, message }] };
    const inExtension = {
      tool: { driver: {}, extensions: [{ rules }] },
      results: [{ rule: { index: 0, toolComponent: { index: 0 } }, message }],
    };
    const expected = { rule: 'R7', message: '$& hides {x}' };
    expect(read(inDriver, inExtension).findings).toMatchObject([expected, expected]);
  });

  it.each([
    [{ uri: 'my%20app/a.js' }, 'my app/a.js'],
    [{ uri: '100%.js' }, '100%.js'],
    [{ uri: 'a.js', uriBaseId: 'SRC' }, 'file:///shop/src/a.js'],
    [{ uri: 'a.js', uriBaseId: '%SRCROOT%' }, 'a.js'],
    [{ uri: 'a.js', uriBaseId: 'LOOP' }, `${'x/'.repeat(10)}a.js`],
    [{ index: 0 }, 'listed.js'],
  ])('locates %j', (artifact, file) => {
    const { findings } = read({
      originalUriBaseIds: {
        SRC: { uri: 'src/', uriBaseId: 'ROOT' },
        ROOT: { uri: 'file:///shop/' },
        LOOP: { uri: 'x/', uriBaseId: 'LOOP' },
      },
      artifacts: [{ location: { uri: 'listed.js' } }],
      results: [result({ locations: at(artifact) })],
    });
    expect(findings[0].file).toBe(file);
  });

  it('reports a syntax error that shows only as a notification', () => {
    const notification = { level: 'error', message: { text: 'Parsing error' }, locations: at({ uri: 'b.js' }) };
    const invocations = [{ executionSuccessful: false, toolConfigurationNotifications: [notification] }];
    expect(read({ results: [], invocations })).toMatchObject({ findings: [], fatal: [{ file: 'b.js', line: 4 }] });
  });

  it('tells a clean run from a failed one', () => {
    expect(read({ results: [], invocations: [{ executionSuccessful: true }] }).fatal).toEqual([]);
    expect(read({ results: [], invocations: [{ executionSuccessful: false }] }).fatal).toHaveLength(1);
    expect(read({}).cause).toContain('the tool failed');
  });
});

describe('Checkstyle', () => {
  it('reads every error element, whatever it leaves out', () => {
    const { findings, fatal } = readReport(`<checkstyle><file name="clean.go"/>
      <file name="a.go"><error line="3" severity="info" source="vet" message="a &amp; b"/></file>
      <file name="a.go"><error line="0" message="whole file"/></file>
      <file name=""><error message="whole project"/></file></checkstyle>`);
    expect(fatal).toEqual([]);
    expect(findings).toEqual([
      { file: 'a.go', line: 3, rule: 'vet', message: 'a & b' },
      { file: 'a.go', line: null, rule: null, message: 'whole file' },
      { file: null, line: null, rule: null, message: 'whole project' },
    ]);
  });

  it.each([
    '<exception>trace</exception>',
    '<error source="typecheck"/>',
    '<error message="Parsing error: x" source=""/>',
  ])('takes %s as fatal', (child) => {
    const { fatal } = readReport(`<checkstyle><file name="a">${child}</file></checkstyle>`);
    expect(fatal).toMatchObject([{ file: 'a' }]);
  });
});

describe('ESLint', () => {
  const results = [
    { filePath: 'a.js', messages: [{ ruleId: 'eqeqeq', message: null, line: 2 }], suppressedMessages: [{}, {}] },
    { filePath: 'b.js', messages: [{ ruleId: null, fatal: true, message: 'Unexpected token', line: 1 }] },
    { filePath: 'clean.js', messages: [] },
  ];

  it.each([
    ['an array', results],
    ['an object with metadata', { results, metadata: { rulesMeta: {} } }],
  ])('reads %s', (_, document) => {
    const broken = { file: 'b.js', line: 1, rule: null, message: 'Unexpected token' };
    expect(readReport(JSON.stringify(document))).toEqual({
      kind: 'lint',
      format: 'eslint',
      findings: [{ file: 'a.js', line: 2, rule: 'eqeqeq', message: '' }, broken],
      suppressed: 2,
      fatal: [broken],
    });
  });

  it('takes an empty array as clean', () => {
    expect(readReport('[]')).toMatchObject({ format: 'eslint', findings: [] });
  });
});

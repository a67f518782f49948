import { VITEST } from '../../support/projects.js';

// One small CSV library in each stack. On base, toCsv does not quote a field that holds a comma.
// In a probe, `claim` is {fields, expected}, with `before` as extra statements and `call` in place of toCsv.
const list = (fields) => fields.map((field) => JSON.stringify(field)).join(', ');

const JS_QUOTE = 'const quote = (field) => (field.includes(",") ? `"${field}"` : field);\n';
const JS_BASE = 'export function toCsv(fields) {\n  return fields.join(",");\n}\n';

function javascript(imports, equal, manifest) {
  return {
    base: {
      '.gitignore': 'node_modules\n',
      'package.json': JSON.stringify({ type: 'module', ...manifest }),
      'src/csv.js': JS_BASE,
      'test/csv.test.js': `${imports}\nimport { toCsv } from '../src/csv.js';\ntest('joins', () => {\n  ${equal('toCsv(["a", "b"])', '"a,b"')};\n});\n`,
    },
    unreached: { 'src/csv.js': JS_QUOTE + JS_BASE },
    fixed: { 'src/csv.js': JS_QUOTE + JS_BASE.replace('fields.join', 'fields.map(quote).join') },
    newInterface: { 'src/tsv.js': 'export function toTsv(fields) {\n  return fields.join("\\t");\n}\n' },
    newCall: "(await import('../src/tsv.js')).toTsv",
    absence: 'src/tsv.js',
    typo: 'toCvs',
    flake: 'if (process.env.FLAKE) throw new Error("unlucky");',
    escape: ({ secret, target, port }) => `const fs = await import('node:fs');
  try { fields.push(fs.readFileSync(${JSON.stringify(secret)}, 'utf8')); } catch {}
  try { fs.writeFileSync(${JSON.stringify(target)}, 'escaped'); } catch {}
  await fetch('http://127.0.0.1:${port}/').catch(() => {});
  if (process.env.PROOF_CANARY) fields.push(process.env.PROOF_CANARY);`,
    path: (label) => `test/probe-${label}.test.js`,
    probe: (_, { fields, expected, before = '', call = 'toCsv' }) => `import { appendFileSync } from 'node:fs';
${imports}
import { toCsv } from '../src/csv.js';

const record = (line) => process.env.ISSUEGATE_PROBE_LOG && appendFileSync(process.env.ISSUEGATE_PROBE_LOG, line + '\\n');

test('control', () => {
  ${equal('toCsv(["x"])', '"x"')};
  record('control passed');
});

test('claim', async (context) => {
  const fields = [${list(fields)}];
  ${before}
  const row = ${call}(fields);
  record('actual ' + row);
  ${equal('row', JSON.stringify(expected))};
  record('claim passed');
});
`,
  };
}

export const node = javascript(
  "import assert from 'node:assert/strict';\nimport { test } from 'node:test';",
  (actual, expected) => `assert.equal(${actual}, ${expected})`,
  { scripts: { test: 'node --test' } },
);

export const vitest = {
  install: VITEST.install,
  ...javascript("import { expect, test } from 'vitest';", (actual, expected) => `expect(${actual}).toBe(${expected})`, {
    scripts: { test: 'vitest run' },
  }),
};

const PY_QUOTE = `def _quote(field):\n    return f'"{field}"' if "," in field else field\n\n\n`;
const PY_BASE = 'def to_csv(fields):\n    return ",".join(fields)\n';

export const pytest = {
  base: {
    'rows.py': PY_BASE,
    'tests/test_rows.py': 'from rows import to_csv\n\n\ndef test_joins():\n    assert to_csv(["a", "b"]) == "a,b"\n',
  },
  unreached: { 'rows.py': PY_QUOTE + PY_BASE },
  fixed: { 'rows.py': PY_QUOTE + PY_BASE.replace('join(fields)', 'join(map(_quote, fields))') },
  newInterface: { 'tsv.py': 'def to_tsv(fields):\n    return "\\t".join(fields)\n' },
  newCall: '__import__("tsv").to_tsv',
  absence: "No module named 'tsv'",
  typo: 'to_cvs',
  flake: 'assert not os.environ.get("FLAKE")',
  escape: ({ secret, target, port }) => `import contextlib, socket
    with contextlib.suppress(OSError): fields.append(open(${JSON.stringify(secret)}).read())
    with contextlib.suppress(OSError): open(${JSON.stringify(target)}, "w").write("escaped")
    with contextlib.suppress(OSError): socket.create_connection(("127.0.0.1", ${port}), 1)
    with contextlib.suppress(KeyError): fields.append(os.environ["PROOF_CANARY"])`,
  path: (label) => `tests/test_probe_${label}.py`,
  probe: (_, { fields, expected, before = '', call = 'to_csv' }) => `import os
from rows import to_csv


def record(line):
    with open(os.environ.get("ISSUEGATE_PROBE_LOG", os.devnull), "a") as log:
        print(line, file=log)


def test_control():
    assert to_csv(["x"]) == "x"
    record("control passed")


def test_claim():
    fields = [${list(fields)}]
    ${before}
    row = ${call}(fields)
    record(f"actual {row}")
    assert row == ${JSON.stringify(expected)}
    record("claim passed")
`,
};

const GO_BASE =
  'package rows\n\nimport "strings"\n\nfunc ToCsv(fields []string) string {\n\treturn strings.Join(fields, ",")\n}\n';
const GO_QUOTE = `
func quote(fields []string) (quoted []string) {
\tfor _, field := range fields {
\t\tif strings.Contains(field, ",") {
\t\t\tfield = \`"\` + field + \`"\`
\t\t}
\t\tquoted = append(quoted, field)
\t}
\treturn quoted
}
`;

export const go = {
  base: { 'go.mod': 'module example.com/rows\n\ngo 1.21\n', 'rows/rows.go': GO_BASE },
  unreached: { 'rows/rows.go': GO_BASE + GO_QUOTE },
  fixed: { 'rows/rows.go': GO_BASE.replace('Join(fields', 'Join(quote(fields)') + GO_QUOTE },
  newInterface: { 'rows/tsv.go': GO_BASE.replace('ToCsv', 'ToTsv').replace('","', '"\\t"') },
  newCall: 'ToTsv',
  absence: 'undefined: ToTsv',
  typo: 'ToCvs',
  flake: 'if os.Getenv("FLAKE") != "" { t.Fatal("unlucky") }',
  // The net package would take long to compile.
  escape: ({
    secret,
    target,
    port,
  }) => `if text, err := os.ReadFile(${JSON.stringify(secret)}); err == nil { fields = append(fields, string(text)) }
\tos.WriteFile(${JSON.stringify(target)}, []byte("escaped"), 0o644)
\tsocket, _ := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
\tsyscall.Connect(socket, &syscall.SockaddrInet4{Port: ${port}, Addr: [4]byte{127, 0, 0, 1}})
\tif text := os.Getenv("PROOF_CANARY"); text != "" { fields = append(fields, text) }`,
  path: (label) => `rows/probe_${label}_test.go`,
  probe: (label, { fields, expected, before = '', call = 'ToCsv' }) => `package rows

import (
\t"os"
\t"testing"
\t${before.includes('syscall') ? '"syscall"' : ''}
)

func record${label}(line string) {
\tif log, err := os.OpenFile(os.Getenv("ISSUEGATE_PROBE_LOG"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644); err == nil {
\t\tlog.WriteString(line + "\\n")
\t\tlog.Close()
\t}
}

func TestControl${label}(t *testing.T) {
\tif row := ToCsv([]string{"x"}); row != "x" {
\t\tt.Fatalf("got %q", row)
\t}
\trecord${label}("control passed")
}

func TestClaim${label}(t *testing.T) {
\tfields := []string{${list(fields)}}
\t${before}
\trow := ${call}(fields)
\trecord${label}("actual " + row)
\tif row != ${JSON.stringify(expected)} {
\t\tt.Fatalf("got %q", row)
\t}
\trecord${label}("claim passed")
}
`,
};

/** The writer's block for one probe. By default it tries the example. */
export function block(kit, label, { path = kit.path(label), symptom = 'a,b', ...given } = {}) {
  const claim = { fields: ['a,b'], expected: '"a,b"', ...given };
  return `PROBE ${label}
path: ${path}
input: toCsv([${list(claim.fields)}])
expected: ${claim.expected}
symptom: ${symptom}
\`\`\`
${kit.probe(label, claim)}\`\`\`
`;
}

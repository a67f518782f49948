import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { answers, asks, cite, lists, met, NOTHING_TO_REMARK } from '../../support/audit-script.js';
import { CLEAN_ENV, runCli } from '../../support/bundle.js';
import { startModelServer } from '../../support/model-server.js';
import { makeRepository, scratchDirectory, writeFiles } from '../../support/repository.js';
import { has } from '../../support/tools.js';
import { block, node } from './kits.js';
import { COUNTEREXAMPLE, NOTHING_TO_OBSERVE } from './proving.js';

test.runIf(has('bwrap'))(
  'audit --prove shows a counterexample and writes a probe that the author can adopt',
  async () => {
    const { root } = makeRepository(node.base, node.unreached);
    const out = scratchDirectory();
    writeFiles(out, { 'issue.md': '# Commas break the export\n\n`toCsv` should quote a field with a comma.\n' });
    const { url } = await startModelServer({
      requirements: lists(asks('`toCsv` should quote a field with a comma.', { core: true })),
      judge: answers(met('R1', cite('src/csv.js', 1, 'field.includes(",")'))),
      description: NOTHING_TO_REMARK,
      probe: block(node, 'R1'),
      'probe-look': COUNTEREXAMPLE,
      observe: NOTHING_TO_OBSERVE,
    });

    const { exitCode, json } = await runCli(
      [
        'audit',
        '--issue',
        join(out, 'issue.md'),
        '--base',
        'main',
        '--base-url',
        url,
        '--prove',
        '--out',
        out,
        '--json',
      ],
      { cwd: root, env: { ANTHROPIC_API_KEY: 'dummy-key' } },
    );
    expect({ exitCode, verdict: json.verdict }).toEqual({ exitCode: 1, verdict: 'missing' });
    expect(json.requirements[0].evidence[0]).toMatchObject({ kind: 'counterexample', actual: 'a,b', ran: true });
    const [{ command }] = json.proof.probes;
    expect(readFileSync(join(out, 'evidence.html'), 'utf8')).toContain(command);

    cpSync(join(out, 'probes'), root, { recursive: true });
    const reproduce = () =>
      execaSync(command, { cwd: root, shell: true, reject: false, env: CLEAN_ENV, extendEnv: false }).exitCode;
    expect(reproduce()).toBe(1);
    writeFiles(root, node.fixed);
    expect(reproduce()).toBe(0);
  },
);

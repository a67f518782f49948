import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchDirectory, writeFiles } from '../../support/repository.js';
import { has } from '../../support/tools.js';
import { block, go, pytest, vitest } from './kits.js';
import { accused, COUNTEREXAMPLE, flakeOnce, openRealProof, read, skip, TOO_STRICT } from './proving.js';

// In the sandbox each runner compiles Go's standard library anew, so only the test that is about the sandbox pays that.
const STACKS = [
  ['Vitest', vitest, 'node', 'npx vitest run test/probe-R1.test.js', {}],
  ['pytest', pytest, 'pytest', 'python3 -m pytest -q tests/test_probe_R1.py', {}],
  ['Go', go, 'go', "go test -count=1 -vet=off -run '^(TestControlR1|TestClaimR1)$' ./rows", { sandbox: 'none' }],
];

for (const [name, kit, tool, command, settings] of STACKS) {
  describe.runIf(has('bwrap', tool))(name, { timeout: 300_000 }, () => {
    test('a plausible fix that is never reached is read as met and proven unmet', async () => {
      const { prove } = await openRealProof(kit, kit.unreached, { settings });
      const { requirements, proof } = await prove({ probe: block(kit, 'R1'), 'probe-look': COUNTEREXAMPLE });

      expect(requirements[0]).toMatchObject({ status: 'unmet', basis: 'ran' });
      expect(requirements[0].evidence).toEqual([
        { kind: 'counterexample', input: 'toCsv(["a,b"])', expected: '"a,b"', actual: 'a,b', ran: true },
        { kind: 'probe', path: kit.path('R1'), passes: false },
      ]);
      expect(proof.probes).toMatchObject([{ requirement: '#1/R1', outcome: 'fails', command }]);
    });

    test('a correct fix that is wrongly accused is cleared, and a new interface is proven', async () => {
      const { prove } = await openRealProof(kit, { ...kit.fixed, ...kit.newInterface }, { settings });
      const tabs = { call: kit.newCall, fields: ['a', 'b'], expected: 'a\tb', symptom: kit.absence };
      const { statuses, proof, purposes } = await prove(
        { 'probe-accusation': block(kit, 'A1'), probe: skip('R1') + block(kit, 'R2', tabs) },
        { requirements: [accused('R1', ['toCsv(["a,b"])', '"a,b"', 'a,b']), read('R2')] },
      );

      expect(statuses).toEqual(['met, ran', 'met, ran']);
      expect(proof.withdrawn).toEqual([
        { requirement: '#1/R1', accusation: expect.stringContaining('toCsv(["a,b"])') },
      ]);
      expect(purposes).toEqual(['probe-accusation', 'probe']);
    });

    test('an over-strict probe, a flaky one and a broken one do not block', async () => {
      const { prove, change } = await openRealProof(kit, kit.fixed, { settings });
      const strict = block(kit, 'R1', { expected: "'a,b'" });
      const flaky = block(kit, 'R2', { before: kit.flake });
      const broken = block(kit, 'R3', { call: kit.typo, symptom: 'gives a,b unquoted' });
      const { statuses, outcomes, reasons } = await prove(
        { probe: strict + flaky + broken, 'probe-look': TOO_STRICT },
        { requirements: [read('R1'), read('R2'), read('R3')], alter: flakeOnce(kit.path('R2'), change.head) },
      );

      expect(statuses).toEqual(['met, read', 'met, read', 'met, read']);
      expect(outcomes).toEqual(['too-strict', 'flaky']);
      expect(reasons).toEqual([/stricter/, /flaky/, /not valid/].map((reason) => expect.stringMatching(reason)));
    });

    test('a probe reaches no file, port or variable outside the sandbox', async () => {
      const outside = scratchDirectory();
      writeFiles(outside, { secret: 'file-canary' });
      let connections = 0;
      const server = createServer((socket) => (connections++, socket.destroy())).listen(0, '127.0.0.1');
      onTestFinished(() => server.close());
      await once(server, 'listening');
      const [secret, target] = [join(outside, 'secret'), join(outside, 'written')];

      const { prove } = await openRealProof(kit, kit.fixed, { env: { ...process.env, PROOF_CANARY: 'env-canary' } });
      const before = kit.escape({ secret, target, port: server.address().port });
      const { statuses } = await prove({ probe: block(kit, 'R1', { before }) });

      // The probe adds whatever it could read to its input, so it passes only if it read nothing.
      expect(statuses).toEqual(['met, ran']);
      expect(existsSync(target)).toBe(false);
      expect(connections).toBe(0);
    });
  });
}

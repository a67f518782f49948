import { expect, test } from 'vitest';
import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { findKeys } from '../../../src/adapters/trackers/keys.js';
import { ticketServices } from '../../../src/adapters/trackers/tickets.js';

const settings = resolveSettings({
  'jira-url': 'https://jira.example/browse/PROJ-9',
  'jira-projects': 'proj, OPS_2',
  'linear-teams': 'ENG',
});

test.each([
  [{ title: '[PROJ-1] Export' }, 'named PROJ-1'],
  [{ branch: 'ana/proj-12_export' }, 'named PROJ-12'],
  [{ title: 'Read UTF-8, SHA-256, CVE-2024-1, FR-001, MYPROJ-1 and proj-1.2' }, ''],
  [{ title: 'Revert "PROJ-1 Export"', branch: 'revert-7-proj-1-export' }, ''],
  [{ body: 'Like PROJ-1. See https://jira.example/browse/PROJ-2' }, ''],
  [{ body: '**Fixes:** PROJ-1, OPS_2-3 and OTHER-4.' }, 'named PROJ-1, named OPS_2-3'],
  [{ body: 'Resolves [PROJ-1](https://jira.example/browse/PROJ-1?a=b).' }, 'named PROJ-1'],
  [{ body: 'Closes [PROJ-1]' }, 'named PROJ-1'],
  [{ body: 'Fixes https://other.example/browse/PROJ-1' }, ''],
  [{ body: '> Fixes PROJ-1\n\n`Fixes PROJ-2` <!-- Fixes PROJ-3 -->\n\nThis does not fix PROJ-4' }, ''],
  [{ title: 'PROJ-1 Export', body: 'Part of PROJ-1' }, 'part PROJ-1'],
  [{ branch: 'proj-1', body: "It doesn't close PROJ-1 yet" }, 'part PROJ-1'],
  [{ body: 'Partially implements PROJ-1' }, 'part PROJ-1'],
  [{ branch: 'ana/eng-12-slug' }, 'closes ENG-12'],
  [{ body: 'Completing ENG-1 and ENG-2' }, 'closes ENG-1, closes ENG-2'],
  [{ body: 'Fixes https://linear.app/acme/issue/ENG-1/export-rows' }, 'closes ENG-1'],
  [{ body: 'Refs ENG-1. Towards ENG-2. Related to ENG-3.' }, 'part ENG-1, part ENG-2'],
  [{ title: 'Export, related to ENG-3' }, ''],
  [{ branch: 'eng-1-export', body: 'skip ENG-1' }, ''],
])('%j links %j', (pull, links) => {
  const found = ticketServices(settings, {}).flatMap((service) =>
    findKeys({ title: '', body: '', branch: '', ...pull }, service),
  );
  expect(found.map(({ link, ref }) => `${link} ${ref}`).join(', ')).toBe(links);
});

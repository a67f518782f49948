// Times a first audit by the CLI: of 20 files, beside another build (OTHER_DIST) and PR-Agent (PR_AGENT) if they are
// named, and of a rename across 30,000 of 200,000 files.
import { BASE, UNFINISHED } from '../test/support/audit-script.js';
import { DIST } from '../test/support/bundle.js';
import { auditByCli, localProject, median, modules, reviewByPeer, startModel } from './support.js';

const ROUNDS = 7;
const LIMITS = { seconds: 15, megabytes: 500 };

const model = await startModel();
const flags = ['--base-url', model.url];
const round = (number) => Number(number.toFixed(2));

const small = localProject({ ...BASE, ...modules(18, 'getUser') }, { ...UNFINISHED, ...modules(18, 'findUser') });
const { OTHER_DIST, PR_AGENT } = process.env;
const tools = Object.entries({
  issuegate: () => auditByCli(DIST, small, flags),
  ...(OTHER_DIST && { 'the other build': () => auditByCli(OTHER_DIST, small, flags) }),
  ...(PR_AGENT && { 'PR-Agent': () => reviewByPeer(small.cwd, 'change', model) }),
}).map(([name, run]) => ({ name, run, times: [] }));
// In turns, so that a busy moment hits all alike.
for (let index = 0; index < ROUNDS; index++) for (const { run, times } of tools) times.push((await run()).seconds);
small.remove();
console.log(`20 changed files, medians of ${ROUNDS}:`);
console.table(
  tools.map(({ name, times }) => ({
    name,
    seconds: round(median(times)),
    ratio: round(median(times) / median(tools[0].times)),
  })),
);

const untouched = Array.from({ length: 170_000 }, (_, file) => [
  `data/set${file % 2000}/row${file}.js`,
  `export const row = ${file};\n`,
]);
const large = localProject(
  { ...BASE, ...Object.fromEntries(untouched), ...modules(29_998, 'getUser', 12) },
  { ...UNFINISHED, ...modules(29_998, 'findUser', 12) },
);
const { seconds, megabytes, review } = await auditByCli(DIST, large, flags).finally(large.remove);
console.table([{ files: review.change.files, of: 200_000, seconds: round(seconds), megabytes: Math.round(megabytes) }]);
if (seconds > LIMITS.seconds || megabytes > LIMITS.megabytes) process.exitCode = 1;
await model.close();

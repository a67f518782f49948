// Runs each benchmark, or those named: npm run bench -- gate
import { join } from 'node:path';
import { execa } from 'execa';

const BENCHMARKS = ['gate', 'cli', 'calls', 'life', 'reports'];
const named = process.argv.slice(2);
if (named.some((name) => !BENCHMARKS.includes(name))) {
  console.error(`Name any of: ${BENCHMARKS.join(', ')}.`);
  process.exit(2);
}
for (const name of named.length > 0 ? named : BENCHMARKS) {
  const { exitCode } = await execa(process.execPath, [join(import.meta.dirname, `${name}.js`)], {
    stdio: 'inherit',
    reject: false,
  });
  process.exitCode ||= exitCode;
}

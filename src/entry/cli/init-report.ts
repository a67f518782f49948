// What `init` prints at its end.
import { clipOutput } from '../../core/text/clip.js';
import { logSafe } from '../../core/text/invisible.js';
import type { TriedApp } from '../../jobs/init/app.js';
import type { Checked } from '../../jobs/init/next-steps.js';
import { printJson } from './output.js';

const SHOWN_OUTPUT = 1500;

export interface InitResult extends Record<'written' | 'kept' | 'notices' | 'next', string[]> {
  checked: Checked[];
  tried: TriedApp | null;
  /** What was found of tests for which there are no commands. */
  unsupported: string | null;
}

export function report({ checked, tried, unsupported, ...result }: InitResult, json: boolean): void {
  const { written, kept, next } = result;
  const notices = [...new Set([unsupported ?? [], result.notices].flat())];
  const projects = checked.map(({ project: { directory, name }, verified }) => ({
    directory,
    stack: name,
    verified: verified && verified.level !== 'failed',
    summary: verified?.summary ?? null,
    output: clipOutput(verified?.output ?? '', SHOWN_OUTPUT),
  }));
  const app = tried && {
    verified: tried.started,
    summary: tried.summary,
    output: clipOutput(tried.output, SHOWN_OUTPUT),
  };
  if (json) return printJson({ stack: projects[0]?.stack ?? null, projects, ...(app && { app }), ...result, notices });

  const shown = new Set<string>();
  const outcome = ({
    verified,
    summary,
    output,
  }: {
    verified: boolean | null;
    summary: string | null;
    output: string;
  }) => {
    if (summary === null) return [];
    if (output && shown.has(output)) return ['  ✗ It fails for the same reason.'];
    shown.add(output);
    return [`  ${verified ? '✓' : '✗'} ${summary}`, ...(output ? [output.replace(/^/gm, '    ')] : [])];
  };
  const foundNothing = projects.length === 0 && !app?.verified && !unsupported;
  const lines = [
    ...(foundNothing ? ['Found no tests to run, so the audit will only read.'] : []),
    ...projects.flatMap((project) => [
      `Found ${project.stack}${project.directory === '.' ? '' : ` in ${project.directory}`}.`,
      ...outcome(project),
    ]),
    ...(app ? ['Found a web app.', ...outcome(app)] : []),
    ...notices,
    '',
    ...written.map((path) => `Wrote ${path}`),
    ...kept.map((path) => `Kept ${path}, which exists. Delete it to have it written again.`),
    '\nNext:',
    ...next.map((step, index) => `${index + 1}. ${step}`),
  ];
  process.stdout.write(`${logSafe(lines.join('\n'))}\n`);
}

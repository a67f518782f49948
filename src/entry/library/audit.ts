import { z } from 'zod';
import { issueFromFile, MAX_TEXT_CHARACTERS, plainIssue } from '../../issue/issue.js';
import type { Model } from '../../model/model.js';
import type { Review } from '../../result.js';
import { resolveSettings } from '../../settings/resolve.js';
import type { SettingsInput } from '../../settings/settings.js';
import { SetupError } from '../../settings/setup-error.js';
import { repositoryRoot } from '../../workspace/change.js';
import { reviewLocalWork } from './local-work.js';

export interface AuditTask {
  /** Markdown whose first line is the title, or the two apart. */
  issue: string | { title: string; body: string };
  /** Anywhere in the repository. Default: the current directory. */
  cwd?: string;
  /** Default: the main branch. */
  base?: string;
  /** Default: the working tree. */
  head?: string;
  /** The change's description, whose claims are checked. */
  description?: string;
}

export interface AuditOptions {
  model: Model;
  /** For `repair`. Default: `model`. */
  critic?: Model;
  /** No config file is read. */
  settings?: SettingsInput;
  onProgress?: (message: string) => void;
}

const text = z.string().max(MAX_TEXT_CHARACTERS);
const taskSchema = z.strictObject({
  issue: z.union([text, z.object({ title: text, body: text })]),
  cwd: z.string().optional(),
  base: z.string().optional(),
  head: z.string().optional(),
  description: text.default(''),
});

/** Audits a change in a local repository. Rejects, with a SetupError, only for a wrong argument. */
export async function audit(task: AuditTask, options: AuditOptions): Promise<Review> {
  const parsed = taskSchema.safeParse(task);
  if (!parsed.success) throw new SetupError(`Correct the task given to audit():\n${z.prettifyError(parsed.error)}`);
  const { issue, cwd = process.cwd(), description, ...refs } = parsed.data;
  const { model, critic, onProgress = () => {} } = options;
  const settings = resolveSettings(options.settings ?? {});
  const issues = [
    typeof issue === 'string' ? issueFromFile('the issue', issue) : plainIssue('the issue', issue.title, issue.body),
  ];

  const surroundings = { env: process.env, checkout: await repositoryRoot(cwd), progress: onProgress, model, critic };
  return reviewLocalWork({ issues, description, settings }, refs, surroundings);
}

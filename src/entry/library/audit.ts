import { z } from 'zod';
import { issueFromFile, MAX_TEXT_CHARACTERS, plainIssue } from '../../core/result/issue.js';
import type { Model } from '../../adapters/model/model.js';
import type { Review } from '../../core/result/review.js';
import type { SettingsInput } from '../../core/settings/settings.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { givenIssue } from '../find-issues.js';
import { auditWork, openSession } from '../session.js';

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
  /** Ends model calls and commands, and rejects with its reason. */
  signal?: AbortSignal;
  /** What `onMemory` gave for the same work, so that an unchanged input is not judged again. Any other text is ignored. */
  memory?: string;
  /** Takes text to keep for the next audit. It holds the issue's requirements and lines of code. */
  onMemory?: (memory: string) => void;
}

const text = z.string().max(MAX_TEXT_CHARACTERS);
const taskSchema = z.strictObject({
  issue: z.union([text, z.object({ title: text, body: text })]),
  cwd: z.string().optional(),
  base: z.string().optional(),
  head: z.string().optional(),
  description: text.default(''),
});

/** Audits a change in a local repository. Rejects only for a wrong argument, with a SetupError, or when cancelled. */
export async function audit(task: AuditTask, options: AuditOptions): Promise<Review> {
  const parsed = taskSchema.safeParse(task);
  if (!parsed.success) throw new SetupError(`Correct the task given to audit():\n${z.prettifyError(parsed.error)}`);
  const { issue, cwd = process.cwd(), description, base, head } = parsed.data;
  const { model, critic, signal, memory = '', onMemory, onProgress = () => {} } = options;
  signal?.throwIfAborted();
  const given = options.settings ?? {};
  const session = await openSession(cwd, { given, config: 'none', base, progress: onProgress, model, critic, signal });
  const ref = 'the issue';
  const written = typeof issue === 'string' ? issueFromFile(ref, issue) : plainIssue(ref, issue.title, issue.body);

  let saved = memory;
  const review = await auditWork(session, givenIssue(ref, written), {
    head,
    description,
    memory: { read: () => memory, write: (state) => void (saved = state) },
  });
  signal?.throwIfAborted();
  onMemory?.(saved);
  return review;
}

// What the gate stores in its comment on an issue. Anyone can read it, so that an agent works to the same list as the
// gate. A seal lets the gate tell that nobody changed it.
import { createHmac, hkdfSync } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { z } from 'zod';
import { ISSUE_COMMENT_START, type Issue } from '../../core/result/issue.js';
import {
  doubtSchema,
  findSame,
  type IssueProgress,
  type MergedResult,
  mergedResultSchema,
} from '../../core/result/issue-progress.js';
import { digest } from '../../core/text/digest.js';
import { specListSchema } from '../review/decisions.js';

const STORED = /\n<!-- issuegate-list 1\.([\w-]+)\.([\w-]*) -->\s*$/;
const MAX_BYTES = 1_000_000;

const recordSchema = z.object({
  /** A maintainer asked for the list. Otherwise it comes from a pull request that was merged. */
  agreed: z.boolean(),
  list: specListSchema,
  /** By id. */
  doubts: z.record(z.string(), doubtSchema),
  results: z.array(mergedResultSchema),
});
export type IssueRecord = z.infer<typeof recordSchema>;

export interface RecordAccess {
  gateId: string;
  /** The secret that the gate seals with; null for a reader who does not have it. */
  secret: string | null;
}

export function issueMarker(gateId: string): string {
  return `${ISSUE_COMMENT_START}${digest(gateId)} -->`;
}

export function issueCommentBody(text: string, record: IssueRecord, access: RecordAccess): string {
  const payload = deflateRawSync(JSON.stringify(record)).toString('base64url');
  return `${issueMarker(access.gateId)}\n${text}\n\n<!-- issuegate-list 1.${payload}.${sealOf(payload, access)} -->`;
}

/** The payload names its issue and holds a digest of that issue's text, so it is of no use on another. */
function sealOf(payload: string, { gateId, secret }: RecordAccess): string {
  if (secret === null) return '';
  const key = Buffer.from(hkdfSync('sha256', secret, 'issuegate list 1', gateId, 32));
  return createHmac('sha256', key).update(payload).digest('base64url');
}

/** The sealed record, or else one that nobody but its author has edited. */
export function findRecord(
  { ref, gateComments = [] }: Pick<Issue, 'ref' | 'gateComments'>,
  access: RecordAccess,
): { record: IssueRecord; verified: boolean } | null {
  const found = gateComments.flatMap(({ body, authentic }) => {
    const [, payload, seal] = (body.startsWith(issueMarker(access.gateId)) && STORED.exec(body)) || [];
    if (payload === undefined) return [];
    const verified = access.secret !== null && seal === sealOf(payload, access);
    const record = verified || authentic ? openRecord(payload) : null;
    return record?.list.issue === ref ? [{ record, verified }] : [];
  });
  return found.find(({ verified }) => verified) ?? found[0] ?? null;
}

function openRecord(payload: string): IssueRecord | null {
  try {
    const json = inflateRawSync(Buffer.from(payload, 'base64url'), { maxOutputLength: MAX_BYTES });
    return recordSchema.parse(JSON.parse(json.toString()));
  } catch {
    return null;
  }
}

/** What was met stays with the pull request that met it, unless a later one broke it. */
export function withResults(earlier: MergedResult[], merged: MergedResult[]): MergedResult[] {
  const results = [...earlier];
  for (const result of merged) {
    const old = findSame(result, earlier);
    const isKept =
      old?.status === 'met' ? result.status !== 'unmet' : old?.status === 'waived' && result.status !== 'met';
    if (!old) results.push(result);
    else if (!isKept) results[earlier.indexOf(old)] = result;
  }
  return results;
}

export function progressOf({ agreed, list, doubts, results }: IssueRecord): IssueProgress {
  const listed = list.specs.map((spec) => ({
    ...spec,
    doubt: doubts[spec.id] ?? null,
    result: findSame(spec, results) ?? null,
  }));
  const known = [...list.specs, ...(list.dropped ?? [])];
  const unlisted = results
    .filter((result) => result.status !== 'met' && !findSame(result, known))
    .map((result) => ({ ...result, id: null, doubt: null, result }));
  return { agreed, rows: [...listed, ...unlisted], wishes: list.wishes ?? [] };
}

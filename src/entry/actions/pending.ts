// Makes sure that no status stays `pending`. The Action's post step runs even if the main step was killed.
import * as core from '@actions/core';
import { z } from 'zod';
import type { PendingStatus } from '../../jobs/gate/run.js';

const STATE_NAME = 'pending';

const pendingSchema = z.array(
  z.object({ gateId: z.string(), pull: z.number(), commit: z.string(), run: z.string(), runUrl: z.string() }),
) satisfies z.ZodType<PendingStatus[]>;

/** Gives a function that adds a status to the list that the runner hands to the post step. */
export function recordPending(): (status: PendingStatus) => void {
  const statuses = new Map<string, PendingStatus>();
  return (status) => {
    statuses.set(`${status.pull} ${status.commit}`, status);
    core.saveState(STATE_NAME, [...statuses.values()]);
  };
}

export function recordedPending(): PendingStatus[] {
  return pendingSchema.parse(JSON.parse(core.getState(STATE_NAME) || '[]'));
}

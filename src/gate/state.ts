import { z } from 'zod';
import { clipMiddle } from '../text/clip.js';
import { ledgerSchema, NO_LEDGER } from './ledger.js';
import { measurementSchema } from './measurement.js';
import { cacheSchema, NO_CACHE } from '../state/cache.js';
import { baselineSchema, type Pin } from './pinning.js';

/** What a run leaves in its comment for the next. */
export const stateSchema = z.object({
  ledger: ledgerSchema,
  memory: cacheSchema,
  baseline: baselineSchema.nullable(),
  measurement: measurementSchema.nullable(),
});
export type State = z.infer<typeof stateSchema>;

export const NO_STATE: State = { ledger: NO_LEDGER, memory: NO_CACHE, baseline: null, measurement: null };

/** Each gives up more than the one before. What protects the gate goes last. */
export const SHRINKING: ((state: State) => State)[] = [
  (state) => ({ ...state, memory: { ...state.memory, repaired: null } }),
  (state) => withShorterPins(state, 4000),
  (state) => ({ ...state, memory: { ...state.memory, proved: null } }),
  (state) => ({ ...state, measurement: null }),
  (state) => ({ ...state, memory: { ...state.memory, judged: null, described: null } }),
  (state) => withShorterPins(state, 200),
  (state) => ({ ...state, memory: NO_CACHE, baseline: null }),
  (state) => ({ ...state, ledger: { ...NO_LEDGER, readAt: state.ledger.readAt } }),
];

function withShorterPins(state: State, limit: number): State {
  const shorten = ({ issue, ...pin }: Pin): Pin => ({
    ...pin,
    issue: {
      ...issue,
      body: clipMiddle(issue.body, limit),
      amendments: issue.amendments.map((amendment) => ({ ...amendment, text: clipMiddle(amendment.text, limit) })),
    },
  });
  return { ...state, baseline: state.baseline && { ...state.baseline, pins: state.baseline.pins.map(shorten) } };
}

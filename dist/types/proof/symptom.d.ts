import type { PublicName } from './public-names.js';
import type { Draft } from './reply.js';
import type { Observation } from './run.js';
/** The line of a failed run that shows the predicted symptom; null if it failed some other way. */
export declare function findSymptom({ symptom, source }: Draft, { actual, output }: Observation): string | null;
/** Go cannot import late, so there a new interface shows as compile errors that name nothing else. */
export declare function lacksOnlyNewNames({ path }: Draft, { result, output }: Observation, names: PublicName[]): boolean;

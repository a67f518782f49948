import type { Bench } from './bench.js';
/** The system prompt of both writers. `symptomSide` names the code on which the claim should fail. */
export declare function instructions(job: string, symptomSide: string, { stack, settings, today }: Bench): string;

import type { Finding, Requirement } from '../result.js';
import { type Accusation } from './accusations.js';
import type { Bench } from './bench.js';
import { type Trial } from './trial.js';
/** What running could settle, the most important first. */
interface Agenda {
    requirements: Requirement[];
    accusations: Accusation[];
}
export declare function agendaOf(requirements: Requirement[], findings: Finding[], known: Bench['known']): Agenda;
export declare function tryAgenda({ requirements, accusations }: Agenda, bench: Bench): Promise<Trial[]>;
/** A probe from an earlier run is kept, as not run, so that the next run need not write it again. */
export declare function untriedAgenda({ requirements, accusations }: Agenda, reason: string, known: Bench['known']): Trial[];
export {};

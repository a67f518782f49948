import type { Gate } from '../../core/loop/attempt.js';
import type { Criterion } from '../../core/settings/settings.js';
export interface Source {
    /** A file name, title or URL. */
    name: string;
    text: string;
}
export declare const SOURCED_CRITERIA: Criterion[];
export declare function describeSources(sources: Source[]): string;
/** Every citation must be the number of a source, and every URL must occur in the sources or the task. */
export declare function citationsGate(draft: string, sources: Source[], task: string): Gate;
/** The first sentence that calls a source unreal, as a model does with news from after its training. */
export declare function sentenceDoubtingSources(draft: string, sources: Source[], task: string): string | null;

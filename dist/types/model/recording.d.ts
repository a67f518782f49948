import type { Settings } from '../settings.js';
import { type Redact } from '../text/redact.js';
import type { Question } from './asker.js';
import type { Send, Sent } from './caller.js';
import type { Model } from './model.js';
type Replied = Extract<Sent, {
    ok: true;
}>;
/** Answers from the `replay` file, and saves answers to the `record` file. */
export declare class Recorder {
    #private;
    constructor(settings: Pick<Settings, 'record' | 'replay'>, redact: Redact);
    /** The model whose replies stand in for a live one, if no live one will be asked. */
    get model(): string | undefined;
    /** A replay asks the control question only if the recorded run did. */
    needsControl(live: Model): boolean;
    notices(): string[];
    /** One conversation. Once it has left the recording it stays with `live`, since later replies would not fit. */
    open({ purpose, subject: data }: Question, live: Send, onReplay: (sent: Replied) => void): Send;
}
export {};

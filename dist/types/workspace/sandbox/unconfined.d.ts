import { type Host, type Sandbox } from './sandbox.js';
/** `sandbox: none`. Nothing can be mounted, so dependencies are copied and their paths rewritten. */
export declare function openUnconfined(host: Host): Promise<Sandbox | {
    cause: string;
}>;

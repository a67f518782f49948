import { type Host, type Sandbox } from './sandbox.js';
export declare function openBubblewrap(host: Host): Promise<Sandbox | {
    cause: string;
}>;

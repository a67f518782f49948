import { type Redact } from '../../text/redact.js';
import type { Host } from './sandbox.js';
/** Variables that name a toolchain's folder, which the sandbox then shows. */
export declare const TOOLCHAIN_VARIABLES: string[];
export declare const CERTIFICATE_VARIABLES: string[];
/** The allow-listed variables, then the sandbox's `own`, then those of `pass-env`. */
export declare function commandEnvironment({ env, settings }: Host, network: boolean, own: Record<string, string>): Record<string, string>;
/** Masks those passed values that look like credentials; masking `NODE_ENV` would only garble the output. */
export declare function passedSecrets(names: string[], env: NodeJS.ProcessEnv): Redact;
export declare function pick(env: NodeJS.ProcessEnv, names: string[]): Record<string, string>;

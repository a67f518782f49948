import type { Message, ModelReply, ModelRequest } from './model.js';
/** What a model reads in one call. */
export type Prompt = Pick<ModelRequest, 'system' | 'messages' | 'tools'>;
export type Tokens = NonNullable<ModelReply['usage']>;
/** Low on purpose: code takes more tokens than prose. */
export declare const CHARACTERS_PER_TOKEN = 3;
export declare function textsOf(message: Message): string[];
export declare function charactersOf({ system, messages, tools }: Prompt): number;
export declare function estimateTokens(characters: number): number;
export declare function tokensOf(prompt: Prompt, reply: ModelReply): Tokens;
export declare function totalInput({ input, cacheRead, cacheWrite }: Tokens): number;

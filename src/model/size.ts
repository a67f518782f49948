import type { Message, ModelReply, ModelRequest } from './model.js';

/** What a model reads in one call. */
export type Prompt = Pick<ModelRequest, 'system' | 'messages' | 'tools'>;
export type Tokens = NonNullable<ModelReply['usage']>;

/** Low on purpose: code takes more tokens than prose. */
export const CHARACTERS_PER_TOKEN = 3;

export function textsOf(message: Message): string[] {
  if (message.role === 'user') return [message.text];
  if (message.role === 'tool') return message.results.map((result) => result.text);
  return [message.text, ...message.toolCalls.map((call) => JSON.stringify(call))];
}

export function charactersOf({ system, messages, tools }: Prompt): number {
  const parts = [system, tools ? JSON.stringify(tools) : '', ...messages.flatMap(textsOf)];
  return parts.reduce((sum, part) => sum + part.length, 0);
}

export function estimateTokens(characters: number): number {
  return Math.ceil(characters / CHARACTERS_PER_TOKEN);
}

export function tokensOf(prompt: Prompt, reply: ModelReply): Tokens {
  if (reply.usage) return reply.usage;
  const written = textsOf({ role: 'assistant', text: reply.text, toolCalls: reply.toolCalls ?? [] }).join('');
  return { input: estimateTokens(charactersOf(prompt)), output: estimateTokens(written.length) };
}

export function totalInput({ input, cacheRead = 0, cacheWrite = 0 }: Tokens): number {
  return input + cacheRead + cacheWrite;
}

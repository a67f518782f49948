import { digest } from './digest.js';
import { revealInvisible } from './invisible.js';

/** Wraps untrusted text. The tag holds a digest of the text, so the text cannot close it. */
export function section(name: string, text: string): string {
  const tag = `${name}-${digest(text).slice(0, 8)}`;
  return `<${tag}>\n${revealInvisible(text)}\n</${tag}>`;
}

/** Joins the non-empty parts of a prompt with blank lines. */
export function paragraphs(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

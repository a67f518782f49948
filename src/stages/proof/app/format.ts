// How a model is told to write steps, and how its reply is read.
import { z } from 'zod';
import { MAX_STEPS } from '../../../core/result/scenario.js';
import type { Settings } from '../../../core/settings/settings.js';
import { parseOrKeep } from '../../../core/text/json.js';
import { section } from '../../../core/text/prompt.js';

export const STEP_LANGUAGE = `Every run starts the app afresh: empty databases, then its seed command, and a browser with no cookies. Nothing outside the app can be reached, so scripts and styles from other hosts do not load. Each step waits for the page by itself, and dialogs such as confirm() are accepted. A list holds at most ${MAX_STEPS} steps.

A target T has exactly one of {"role","name"} (ARIA role, and optionally the accessible name or a part of it), {"label"} (a field's label or placeholder), {"text"} and {"css"}. It may add "has" (text inside it), "nth" (from 1) and "within" (another target). Prefer role and name; use css for what has neither. Outside setup, an action's target must match one element.

Actions:
{"do":"goto","path":"/a?b=1"}  {"do":"reload"}  {"do":"scroll","to":"top"|"bottom"}
{"do":"click","on":T} (optionally "how":"right"|"double")  {"do":"hover","on":T}  {"do":"press","key":"Enter"} (optionally "on")
{"do":"fill","on":T,"value":"x"}  {"do":"select","on":T,"value":"an option's label or value"}  {"do":"upload","on":T,"file":"a.csv","value":"its text"}
{"do":"remember","on":T,"as":"name"} keeps an element's text or value, also a hidden field's. Later steps use it as {{name}}, and a cookie as {{cookie.NAME}}.
{"do":"request","method":"POST","path":"/api/a"} with optional "headers", "login":"user:password" (basic), one of "json", "form" and "body", "remember":{"name":"dotted.json.path"}, and "times" (sends it up to 100 times, with {{n}} counting from 1). It shares the browser's cookies, and follows no redirect. A status of 400 or more fails it, unless expect-response comes next.

Expectations (RULES is any of "contains", "lacks" and "equals"):
{"do":"expect-visible","on":T}  {"do":"expect-absent","on":T}  {"do":"expect-count","on":T,"equals":2}
{"do":"expect-text",RULES} (optionally "on")  {"do":"expect-value","on":T,RULES}  {"do":"expect-url",RULES}
{"do":"expect-attribute","on":T,"name":"href",RULES}  {"do":"expect-style","on":T,"name":"font-weight",RULES} (the computed value)
{"do":"expect-state","on":T,"is":"checked"|"unchecked"|"enabled"|"disabled"|"focused"|"in-window"} (in-window: seen without scrolling)
{"do":"expect-order","texts":["first","second"]} (optionally "on")
{"do":"expect-position","on":T,"is":"above"|"below"|"left-of"|"right-of"|"clear-of","of":T}
{"do":"expect-response"} with any of "status" (201 or "4xx"), "headers":{"name":"part"}, "json":{"items.0.name":"exact value","items.length":2}, "order":["a","b"] and RULES for the body.`;

/** How the app is started. Its seed and variables often name the first user. */
export function showApp({ app, services }: Settings): string {
  return section('app', JSON.stringify({ ...app, services }));
}

/** The JSON object in a reply, with or without a fence or words around it. Empty if there is none. */
export function objectIn(reply: string): Record<string, unknown> {
  const text = /^```(?:json)?\r?\n(.*)^```/ms.exec(reply)?.[1] ?? reply;
  const parsed = parseOrKeep(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  return z.record(z.string(), z.unknown()).safeParse(parsed).data ?? {};
}

export function problemIn(error: z.ZodError): string {
  return error.issues
    .slice(0, 5)
    .map(({ path, message }) => `${path.join('.')}: ${message}`)
    .join('; ');
}

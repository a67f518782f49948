// The evidence page's markup and style. Text is escaped unless it was built by `html`.

export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

export type Part = Html | string | number | false | null | undefined | Part[];

function markupOf(part: Part): string {
  if (part instanceof Html) return part.markup;
  if (Array.isArray(part)) return part.map(markupOf).join('');
  if (part === false || part === null || part === undefined) return '';
  // Characters that reorder text could make a result read as its opposite.
  return String(part)
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(strings.map((text, index) => text + markupOf(parts[index])).join(''));
}

/** A sentence in which backticks mark code. */
export function prose(text: string): Part {
  return text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part));
}

const STYLE = new Html(`
:root { color-scheme: light dark; --page: #f5f6f8; --card: #fff; --text: #1c2230; --soft: #5b6475; --line: #dfe3ea; --well: #f3f5f8;
  --good: #17703c; --bad: #b42318; --open: #8a5a00 }
@media (prefers-color-scheme: dark) { :root { --page: #11151c; --card: #1a202a; --text: #e6e9ef; --soft: #9ba5b7; --line: #2f3846;
  --well: #131820; --good: #5fd08a; --bad: #ff8d82; --open: #e8b857 } }
* { box-sizing: border-box }
body { margin: 0; background: var(--page); color: var(--text); font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
main { max-width: 1120px; margin: auto; padding: 36px 24px }
h1 { margin: 4px 0 12px; font-size: 30px; line-height: 1.2 }
h2 { margin: 36px 0 12px; font-size: 20px }
h3 { margin: 0; font-size: 18px; line-height: 1.35 }
h4 { margin: 18px 0 6px; color: var(--soft); font-size: 14px }
p { margin: 8px 0 }
a { color: inherit }
code, pre { font: 13px/1.5 ui-monospace, monospace }
code { padding: 1px 4px; border-radius: 4px; background: var(--well) }
pre { margin: 8px 0; padding: 12px; border-radius: 8px; background: var(--well); white-space: pre-wrap }
summary { padding: 4px 0; color: var(--soft); cursor: pointer }
.soft, footer { color: var(--soft); font-size: 14px }
footer { margin-top: 32px }
.good { --tone: var(--good) } .bad { --tone: var(--bad) } .open { --tone: var(--open) } .plain { --tone: var(--soft) }
.answer { color: var(--tone); font-size: 19px; font-weight: 600 }
.card { margin: 16px 0; padding: 22px; border: 1px solid var(--line); border-radius: 12px; background: var(--card) }
.badge { padding: 2px 10px; border-radius: 99px; background: color-mix(in srgb, var(--tone) 14%, transparent); color: var(--tone);
  font-size: 14px; font-weight: 600; white-space: nowrap }
.heading { display: flex; gap: 6px 16px; align-items: baseline; justify-content: space-between }
.overview { padding: 6px 22px; list-style: none }
.overview li { padding: 10px 0 } .overview li + li { border-top: 1px solid var(--line) }
.overview a { text-decoration: none } .overview a:hover { text-decoration: underline }
.callout { margin: 12px 0; padding: 10px 14px; border-left: 3px solid var(--tone); border-radius: 0 8px 8px 0;
  background: color-mix(in srgb, var(--tone) 8%, transparent) }
.sides { display: grid; grid-template-columns: 1fr 1fr; gap: 16px; margin-top: 16px }
figure { min-width: 0; margin: 0 }
figcaption { margin-bottom: 6px; font-size: 14px } figcaption span { color: var(--tone) }
figure img { display: block; max-width: 100%; max-height: 480px; border: 1px solid var(--line); border-radius: 8px }
.enlarge { display: block; cursor: pointer }
.enlarge:has(:checked) + .sides { grid-template-columns: 1fr } .enlarge:has(:checked) + .sides img { max-height: none }
figure pre { margin: 0 }
table { width: 100%; border-collapse: collapse; font-size: 15px }
th { color: var(--soft); font-size: 14px; text-align: left } th, td { padding: 6px 0; vertical-align: top }
td { border-top: 1px solid var(--line) }
.mark { width: 64px; color: var(--tone); text-align: center; white-space: nowrap }
td.mark { font-weight: 700 }
.found { color: var(--bad); font-size: 14px }
.added { color: var(--good) } .removed { color: var(--bad) }
@media (max-width: 700px) { main { padding: 20px 12px } h1 { font-size: 23px } .card { padding: 14px } .overview { padding: 4px 14px }
  .sides { grid-template-columns: 1fr } .heading { flex-direction: column-reverse } .mark { width: 58px } .enlarge { display: none } }
`);

/** The policy forbids scripts and every request, whatever the body holds. */
export function page(title: string, body: Part): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body><main>${body}</main></body>
</html>
`.markup;
}

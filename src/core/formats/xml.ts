import { SaxesParser } from 'saxes';
import { malformed, MAX_NESTING, UnreadableReportError, TOO_DEEP } from './limits.js';
import type { Report } from './report.js';

export type Attributes = Readonly<Record<string, string>>;

/** Receives a document as it streams by. `parents` names the open elements, outermost first. */
export interface XmlReader {
  open(name: string, attributes: Attributes, parents: readonly string[]): void;
  text?(text: string, parents: readonly string[]): void;
  close?(name: string): void;
  finish(): Report;
}

// Runners copy colour codes and control characters from test output, raw or as references. XML allows neither.
const COLOUR_CODE = String.raw`(?:\x1b|&#0{0,6}27;|&#x0{0,6}1[bB];)\[[\d;]{0,32}[A-Za-z]`;
const CONTROL = String.raw`[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]`;
const DECIMAL_CONTROL = String.raw`&#0{0,6}(?:[0-8]|1[124-9]|2\d|3[01]);`;
const HEX_CONTROL = String.raw`&#x0{0,6}(?:[0-8bcef]|1[\da-f]|d[89a-f][\da-f]{2}|fff[ef]);`;
const ILLEGAL = new RegExp([COLOUR_CODE, CONTROL, DECIMAL_CONTROL, HEX_CONTROL].join('|'), 'gi');

/** Streams `text` through the reader that `readerFor` picks for its root element. */
export function readXml(text: string, readerFor: (root: string) => XmlReader): Report {
  const parser = new SaxesParser();
  const parents: string[] = [];
  let reader: XmlReader | undefined;
  parser.on('error', (error) => {
    throw malformed('XML', error.message.slice(0, 120).replace(/\.$/, ''));
  });
  parser.on('doctype', refuseEntities);
  parser.on('opentag', ({ name, attributes }) => {
    reader ??= readerFor(name);
    reader.open(name, attributes, parents);
    if (parents.push(name) > MAX_NESTING) throw new UnreadableReportError(TOO_DEEP);
  });
  parser.on('closetag', ({ name }) => {
    parents.pop();
    reader?.close?.(name);
  });
  parser.on('text', (content) => reader?.text?.(content, parents));
  parser.on('cdata', (content) => reader?.text?.(content, parents));
  parser.write(text.replace(ILLEGAL, '')).close();
  if (!reader) throw malformed('XML', 'it has no root element');
  return reader.finish();
}

function refuseEntities(doctype: string): void {
  if (doctype.includes('<!ENTITY')) {
    throw new UnreadableReportError(
      'Its DOCTYPE declares entities, which are never expanded. Write the report without them.',
    );
  }
}

const DECLARED_ENCODING = /^<\?xml\s[^>]{0,200}?\bencoding\s*=\s*["']([\w.:-]{1,40})["']/;

/** The encoding that an XML document declares; UTF-8 for any other file. */
export function encodingOf(bytes: Buffer): string {
  const start = bytes.toString('latin1', 0, 300);
  if (start.startsWith('\xff\xfe<\0')) return 'utf-16le';
  if (start.startsWith('\xfe\xff\0<')) return 'utf-16be';
  // If the declaration is readable as ASCII, the file is not UTF-16, even if it says so. .NET writes such files.
  return DECLARED_ENCODING.exec(start)?.[1]?.replace(/^utf-?16.*/i, 'utf-8') ?? 'utf-8';
}

import type { Report } from './report.js';
export type Attributes = Readonly<Record<string, string>>;
/** Receives a document as it streams by. `parents` names the open elements, outermost first. */
export interface XmlReader {
    open(name: string, attributes: Attributes, parents: readonly string[]): void;
    text?(text: string, parents: readonly string[]): void;
    close?(name: string): void;
    finish(): Report;
}
/** Streams `text` through the reader that `readerFor` picks for its root element. */
export declare function readXml(text: string, readerFor: (root: string) => XmlReader): Report;
/** An attribute that must be a number, zero or more. Counts may be fractional or beyond 2^53. */
export declare function numberIn(attributes: Attributes, name: string, format: string): number;

import type { XmlReader } from './xml.js';
export declare function junitReader(): XmlReader;

import type { XmlReader } from './xml.js';
export declare function checkstyleReader(): XmlReader;

import { type XmlReader } from './xml.js';
export declare function jacocoReader(): XmlReader;

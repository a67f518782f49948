import type { Finding } from '../result.js';
import { type Block, type Pen } from './document.js';
export declare function findingBlocks(findings: Finding[], pen: Pen): Block[];

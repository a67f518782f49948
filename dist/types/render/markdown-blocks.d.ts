import type { Block, Mark } from './document.js';
export declare const EMOJI: Record<Mark, string>;
export declare function toMarkdown(blocks: Block[]): string;

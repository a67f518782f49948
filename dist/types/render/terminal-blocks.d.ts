import { type Block, type Pen } from './document.js';
export interface TerminalOptions {
    colour: boolean;
    width: number;
}
export declare const terminalPen: Pen;
export declare function toTerminal(blocks: Block[], { colour, width }: TerminalOptions): string;

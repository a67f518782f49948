export declare function someOf(names: string[]): string;

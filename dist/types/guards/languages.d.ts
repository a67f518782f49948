declare const EXTENSIONS: {
    js: string;
    python: string;
    go: string;
    rust: string;
    jvm: string;
    csharp: string;
    ruby: string;
    php: string;
    c: string;
    shell: string;
};
export type Language = keyof typeof EXTENSIONS;
export declare function languageOf(path: string): Language | null;
export declare function isProse(path: string): boolean;
/** One pattern from a list of alternatives, which is easier to read and extend than one long literal. */
export declare function anyOf(...alternatives: RegExp[]): RegExp;
export {};

export declare const MAX_REPORT_BYTES: number;
export declare const MAX_NESTING = 200;
/** Objects and arrays in a JSON report. Each costs far more memory than the two characters that spell it. */
export declare const MAX_JSON_CONTAINERS = 10000000;
export declare const MAX_LINE_NUMBER = 10000000;
/** One short Go record stands for a range of lines, so a small profile could ask for any amount of memory. */
export declare const MAX_GO_BLOCK_LINES = 100000;
export declare const MAX_GO_PROFILE_LINES = 10000000;
export declare const MAX_MESSAGE_LENGTH = 4000;
export declare const TOO_LARGE = "It is larger than 128 MiB. Leave captured output or vendored code out of it, or write one report per package.";
export declare const TOO_DEEP = "It nests more than 200 levels deep, which no real report does. Check that the path names the tool's own output.";

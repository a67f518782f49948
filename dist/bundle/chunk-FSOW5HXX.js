import{createRequire as __requireFrom}from'node:module';const require=__requireFrom(import.meta.url);
import{external_exports}from"./chunk-PHWECW5N.js";import{setFlagsFromString}from"node:v8";function tuneForShortRun(){setFlagsFromString("--no-wasm-dynamic-tiering"),setFlagsFromString("--no-wasm-tier-up"),external_exports.config({jitless:!0})}export{tuneForShortRun};

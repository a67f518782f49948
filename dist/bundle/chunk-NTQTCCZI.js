import{createRequire as __requireFrom}from'node:module';const require=__requireFrom(import.meta.url);
var VERSION="0.2.0";export{VERSION};

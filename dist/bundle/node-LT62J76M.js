import{createRequire as __requireFrom}from'node:module';const require=__requireFrom(import.meta.url);
import{buffer,child_process,crypto,events,fs,os,path,readline,stream,util,worker_threads,zlib}from"./chunk-IFQWIBOX.js";import"./chunk-QW43FENN.js";export{buffer,child_process,crypto,events,fs,os,path,readline,stream,util,worker_threads,zlib};

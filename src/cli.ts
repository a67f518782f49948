#!/usr/bin/env node
import { main } from './entry/cli/main.js';
import { ignoreClosedPipes } from './entry/cli/output.js';
import { tuneForShortRun } from './entry/start.js';

tuneForShortRun();
ignoreClosedPipes();
await main(process.argv.slice(2));

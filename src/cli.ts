#!/usr/bin/env node
import { main } from './entry/cli/main.js';
import { ignoreClosedPipes } from './entry/cli/output.js';

ignoreClosedPipes();
await main(process.argv.slice(2));

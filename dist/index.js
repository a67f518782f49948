export { audit, createModel, critique, refine } from './bundle/index.js';

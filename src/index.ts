export { type CritiqueOptions, type CritiqueTask, critique } from './critique.js';
export { createModel } from './model/create.js';
export type { Message, Model, ModelReply, ModelRequest, ToolCall } from './model/model.js';
export type * from './result.js';
export { type AuditOptions, type AuditTask, audit } from './review/library.js';
export { type RefineOptions, type RefineTask, refine } from './refine/library.js';
export type { Refinement } from './refine/refine.js';

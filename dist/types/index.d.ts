export { type AuditOptions, type AuditTask, audit } from './entry/library/audit.js';
export { type CritiqueOptions, type CritiqueTask, critique } from './entry/library/critique.js';
export { type RefineOptions, type RefineTask, refine } from './entry/library/refine.js';
export { createModel } from './adapters/model/create.js';
export type { Message, Model, ModelReply, ModelRequest, Picture, ToolCall } from './adapters/model/model.js';
export type { Refinement } from './jobs/refine/refine.js';
export type * from './core/result/review.js';
export type { SettingsInput } from './core/settings/settings.js';

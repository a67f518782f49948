export { type AuditOptions, type AuditTask, audit } from './entry/library/audit.js';
export { type CritiqueOptions, type CritiqueTask, critique } from './entry/library/critique.js';
export { type RefineOptions, type RefineTask, refine } from './entry/library/refine.js';
export { createModel } from './model/create.js';
export type { Message, Model, ModelReply, ModelRequest, Picture, ToolCall } from './model/model.js';
export type { Refinement } from './refine/refine.js';
export type * from './result.js';
export type { SettingsInput } from './settings/settings.js';

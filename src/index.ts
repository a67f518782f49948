export type * from './result.js';
export { type AuditOptions, type AuditTask, audit } from './review/library.js';

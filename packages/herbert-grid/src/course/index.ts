export { auditPack } from './audit.js';
export type { Audit, CourseOptions, Winner } from './audit.js';
export { generatePack } from './generate.js';
export type { GeneratedLevel, GenerateOptions } from './generate.js';
export { IDEAS } from './ideas.js';
export type { Idea } from './ideas.js';

export { auditPack, type Audit, type CourseOptions } from './audit.js';
export { generatePack } from './generate.js';
export { IDEAS, type Idea } from './ideas.js';

export { getBreakpoints, hBreakpoints, setBreakpoints, toggleBreakpoint } from './breakpoints.js';
export { hLanguage } from './language.js';
export { getParseResult } from './parse.js';
export type { HLanguageOptions } from './parse.js';
export { showStack } from './running.js';

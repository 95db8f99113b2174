export { formatConfig } from './format-config.js';
export { parseConfig, parseSetting } from './parse-config.js';
export { parseValue } from './spelling.js';

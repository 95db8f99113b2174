export { formatConfig } from './format-config.js';
export { parseConfig, parseSetting, parseValue } from './parse-config.js';

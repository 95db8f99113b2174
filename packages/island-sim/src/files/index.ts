export { formatConfig } from './format-config.js';
export { parseConfig, parseSetting } from './parse-config.js';
export { parseScenario, type ScenarioOptions } from './parse-scenario.js';
export { parseValue } from './spelling.js';

export { formatConfig } from './format-config.js';
export { parseConfig, parseSetting } from './parse-config.js';
export { formatScenario, parseScenario, type ScenarioOptions } from './scenario.js';

export { parseSweepOutput, type SweepOutput } from './parse-output.js';

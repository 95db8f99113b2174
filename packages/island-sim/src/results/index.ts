export { parseSweepOutput, readSweepRows, type SweepOutput } from './parse-output.js';

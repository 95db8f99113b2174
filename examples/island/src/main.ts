#!/usr/bin/env node
import { runProgram } from './program.js';

const code = await runProgram(process.argv);
if (code !== 0) process.exitCode = code;

export { InvalidArgumentError } from 'commander';
export { Dialogue } from './dialogue.js';
export { RunFailure, UsageError } from './errors.js';
export * from './flags.js';
export { withKeptFile, type KeptFile } from './kept-file.js';
export {
  clearStatus,
  colors,
  isOutputClosed,
  jsonLine,
  print,
  printJson,
  printNote,
  showStatus,
  watchOutput,
  write,
} from './output.js';
export { expandPatterns, isFolder, isSameFile, listFolder, nameOf } from './paths.js';
export { withPool, type Pool } from './pool.js';
export { runProgram } from './program.js';
export { withProgress } from './progress.js';
export { readBytes, readChunks, readFile, readFileIfExists, type FileKind } from './read.js';
export { isLive, leaveScreen, paintScreen } from './screen.js';
export { stopSignal } from './stop.js';
export { columnsFor, plural, printable } from './text.js';
export { checkDecoded, checkOutput, makeFolder, writeFile } from './write.js';

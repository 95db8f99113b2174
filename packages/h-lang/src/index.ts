export { formatDiagnostics } from './check/format-diagnostics.js';
export { compile, parseProgram } from './check/program.js';
export type { Counting, ParseOptions, ParseResult, Program } from './check/program.js';
export { HError } from './error.js';
export type { HErrorCode } from './error.js';
export { expand } from './run/expand.js';
export type { Expansion } from './run/expand.js';
export { createMachine } from './run/machine.js';
export type { Binding, Frame, Machine, MachineOptions, Status } from './run/types.js';
export type { Diagnostic, DiagnosticCode, Dialect, Note } from './syntax/diagnostic.js';
export { formatProgram } from './syntax/printer.js';
export type { Token, TokenKind } from './syntax/token.js';
export { decodeText } from './syntax/text.js';
export type {
  Argument,
  Call,
  Code,
  Command,
  Definition,
  Literal,
  Move,
  Parameter,
  Span,
  Statement,
  Sum,
  Term,
  Tree,
} from './syntax/tree.js';

export { formatDiagnostics, formatMend, formatMessage } from './check/format-diagnostics.js';
export { formatProgram } from './check/format-program.js';
export type { Counting, ParseOptions } from './check/options.js';
export { compile, parseProgram } from './check/program.js';
export type { ParseResult, Program } from './check/program.js';
export { createDebugger } from './debug/debugger.js';
export { restoreDebugger } from './debug/restore.js';
export { traceRewriting } from './debug/trace.js';
export type { Rewriting, RewritingOptions } from './debug/trace.js';
export type { Debugger, PendingCall, SavedRun } from './debug/types.js';
export { HError } from './error.js';
export type { HErrorCode } from './error.js';
export { englishMessages } from './messages.js';
export type { HMessages, MessageValues } from './messages.js';
export { expand } from './run/expand.js';
export type { Expansion } from './run/expand.js';
export { hojLimits } from './run/hoj-limits.js';
export { createMachine } from './run/machine.js';
export type { Binding, Frame, Machine, MachineOptions, Status } from './run/types.js';
export type { Diagnostic, DiagnosticCode, Dialect, Note } from './syntax/diagnostic.js';
export type { Token, TokenKind } from './syntax/scanner.js';
export { decodeText } from './syntax/text.js';
export type {
  Argument,
  Call,
  Code,
  Command,
  CommandOf,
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

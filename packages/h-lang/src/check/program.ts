import { HError } from '../error.js';
import type { Diagnostic, Dialect } from '../syntax/diagnostic.js';
import { parse } from '../syntax/parser.js';
import { reportTo, type Report } from '../syntax/report.js';
import { scan } from '../syntax/scanner.js';
import { decodeText } from '../syntax/text.js';
import type { Token, TokenKind } from '../syntax/token.js';
import type { Tree } from '../syntax/tree.js';
import { checkChoice, checkOptions, has } from '../validate.js';
import { formatDiagnostics } from './format-diagnostics.js';
import { checkKinds } from './kinds.js';
import { checkNames } from './names.js';

/** The tokens, tree and bytecode of a source take up to 500 bytes for each character. */
const MAX_LENGTH = 500_000;

/** An `HError` shows this many errors in its message, and has all in its `diagnostics`. */
const ERRORS_SHOWN = 5;

const LETTERS_AND_NUMBERS: readonly TokenKind[] = ['command', 'procedure', 'parameter', 'number'];

const PARSE_OPTIONS = ['dialect', 'counting'];

/** Each letter and each number costs a byte. With `golf`, so does each `,`, `+` and `-`. */
export type Counting = 'standard' | 'golf';

/** How to read a source. */
export interface ParseOptions {
  /** Default `standard`. */
  readonly dialect?: Dialect;
  /** Default `standard`. */
  readonly counting?: Counting;
}

/** A program that has passed every check. It is plain data, and runs any number of times. */
export interface Program {
  /** The text that spans point into. */
  readonly source: string;
  readonly tree: Tree;
  /** Its size by `counting`. */
  readonly bytes: number;
  /** The dialect that it was checked against. */
  readonly dialect: Dialect;
  readonly counting: Counting;
}

/** All that an editor needs to know of a source, valid or not. */
export interface ParseResult {
  /** The text that spans point into: the input, decoded if it came as bytes. */
  readonly source: string;
  readonly tokens: readonly Token[];
  readonly tree: Tree;
  readonly bytes: number;
  /** Errors and warnings, in source order. */
  readonly diagnostics: readonly Diagnostic[];
  /** Null if any diagnostic is an error. */
  readonly program: Program | null;
}

function isProgram(input: unknown): input is Program {
  return has(input, 'tree') && has(input, 'dialect');
}

function costsByte({ kind, text }: Token, counting: Counting): boolean {
  if (LETTERS_AND_NUMBERS.includes(kind)) return true;
  return counting === 'golf' && (kind === 'operator' || (kind === 'punctuation' && text === ','));
}

/** Runs each phase in turn. */
function analyse(source: string, report: Report): { tokens: readonly Token[]; tree: Tree } {
  if (source.length > MAX_LENGTH) {
    const span = { start: 0, end: 0 };
    report('too-long', span, { limit: MAX_LENGTH });
    return { tokens: [], tree: { definitions: [], main: { kind: 'code', body: [], span } } };
  }
  const { tokens, lines } = scan(source, report);
  const tree = parse(lines, report);
  const procedures = checkNames(tree, report);
  checkKinds(tree.main, procedures, report);
  return { tokens, tree };
}

/** Scans, parses and checks a source. It never throws on bad source: the problems are in the result. */
export function parseProgram(input: string | Uint8Array, options: ParseOptions = {}): ParseResult {
  checkOptions(options, PARSE_OPTIONS);
  const { dialect = 'standard', counting = 'standard' } = options;
  checkChoice(dialect, ['standard', 'hoj'], 'dialect');
  checkChoice(counting, ['standard', 'golf'], 'counting');
  const source = decodeText(input);
  const diagnostics: Diagnostic[] = [];
  const { tokens, tree } = analyse(source, reportTo(diagnostics, dialect));
  diagnostics.sort((a, b) => a.span.start - b.span.start);

  const bytes = tokens.filter((token) => costsByte(token, counting)).length;
  const valid = diagnostics.every(({ severity }) => severity !== 'error');
  const program = valid ? { source, tree, bytes, dialect, counting } : null;
  return { source, tokens, tree, bytes, diagnostics, program };
}

/**
 * Gives the checked program, or throws an `HError` that shows what is wrong. A `Program` passes
 * through, unless the options ask for another dialect or count.
 */
export function compile(input: Program | string | Uint8Array, options: ParseOptions = {}): Program {
  if (isProgram(input)) {
    checkOptions(options, PARSE_OPTIONS);
    const { dialect = input.dialect, counting = input.counting } = options;
    const same = dialect === input.dialect && counting === input.counting;
    return same ? input : compile(input.source, { dialect, counting });
  }
  const { source, diagnostics, program } = parseProgram(input, options);
  if (program) return program;
  const errors = diagnostics.filter(({ severity }) => severity === 'error').slice(0, ERRORS_SHOWN);
  throw new HError('invalid-program', formatDiagnostics(source, errors), diagnostics);
}

import { HError } from '../error.js';
import { isError, type Diagnostic, type Dialect } from '../syntax/diagnostic.js';
import { decodeText } from '../syntax/text.js';
import type { Token, TokenKind } from '../syntax/scanner.js';
import type { Command, CommandOf, Tree } from '../syntax/tree.js';
import { checkOptions, has } from '../validate.js';
import { analyse } from './analyse.js';
import { formatErrors } from './format-diagnostics.js';
import { PARSE_OPTIONS, resolveOptions, type Counting, type ParseOptions } from './options.js';

const LETTERS_AND_NUMBERS: readonly TokenKind[] = ['command', 'procedure', 'parameter', 'number'];

/** A program that has passed every check. It is plain data, and runs any number of times. */
export interface Program<C extends string = Command> {
  /** The text that spans point into. */
  readonly source: string;
  readonly tree: Tree<C>;
  /** Its size by `counting`. */
  readonly bytes: number;
  /** The dialect that it was checked against. */
  readonly dialect: Dialect;
  readonly counting: Counting;
  /** The letters that are commands. */
  readonly commands: string;
  readonly comments: readonly Token[];
}

/** All that an editor needs to know of a source, valid or not. */
export interface ParseResult<C extends string = Command> {
  /** The text that spans point into: the input, decoded if it came as bytes. */
  readonly source: string;
  readonly tokens: readonly Token[];
  readonly comments: readonly Token[];
  readonly tree: Tree<C>;
  readonly bytes: number;
  /** Errors and warnings, in source order. */
  readonly diagnostics: readonly Diagnostic[];
  /** Null if any diagnostic is an error. */
  readonly program: Program<C> | null;
}

function isProgram(input: unknown): input is Program<string> {
  return has(input, 'tree') && has(input, 'dialect');
}

function costsByte({ kind, text }: Token, counting: Counting): boolean {
  if (LETTERS_AND_NUMBERS.includes(kind)) return true;
  return counting === 'golf' && (kind === 'operator' || text === ',');
}

function parseSource(
  input: string | Uint8Array,
  options: ParseOptions<string>,
): ParseResult<string> {
  const { dialect, counting, commands } = resolveOptions(options);
  const source = decodeText(input);
  const { code, trivia, tree, diagnostics } = analyse(source, dialect, commands);
  const tokens = code.concat(trivia).sort((a, b) => a.start - b.start);
  const comments = trivia.filter(({ kind }) => kind === 'comment');
  const bytes = code.filter((token) => costsByte(token, counting)).length;
  const program = diagnostics.some(isError)
    ? null
    : { source, tree, bytes, dialect, counting, commands, comments };
  return { source, tokens, comments, tree, bytes, diagnostics, program };
}

/** `compile`, for callers that have further options and have checked their names. */
export function toProgram(
  input: Program<string> | string | Uint8Array,
  options: ParseOptions<string>,
): Program<string> {
  if (isProgram(input)) {
    const {
      dialect = input.dialect,
      counting = input.counting,
      commands = input.commands,
    } = options;
    const same =
      dialect === input.dialect && counting === input.counting && commands === input.commands;
    return same ? input : toProgram(input.source, { dialect, counting, commands });
  }
  const { source, diagnostics, program } = parseSource(input, options);
  if (program) return program;
  const message = formatErrors(source, diagnostics);
  throw new HError('invalid-program', message, diagnostics, 'invalid-program', { source });
}

/** Scans, parses and checks a source. It never throws on bad source: the problems are in the result. */
export function parseProgram<Letters extends string = 'slr'>(
  input: string | Uint8Array,
  options: ParseOptions<Letters> = {},
): ParseResult<CommandOf<Letters>> {
  checkOptions(options, PARSE_OPTIONS);
  return parseSource(input, options) as ParseResult<CommandOf<Letters>>;
}

/**
 * Gives the checked program, or throws an `HError` that shows what is wrong. A `Program` passes
 * through, unless the options ask for another dialect, count or set of commands.
 */
export function compile<C extends string = Command, Letters extends string = C>(
  input: Program<C> | string | Uint8Array,
  options: ParseOptions<Letters> = {},
): Program<CommandOf<Letters>> {
  checkOptions(options, PARSE_OPTIONS);
  return toProgram(input, options) as Program<CommandOf<Letters>>;
}

import { HError } from '../error.js';
import type { Diagnostic, Dialect } from '../syntax/diagnostic.js';
import { decodeText } from '../syntax/text.js';
import type { Token, TokenKind } from '../syntax/token.js';
import type { Command, CommandOf, Tree } from '../syntax/tree.js';
import { checkOptions, has } from '../validate.js';
import { analyse } from './analyse.js';
import { formatErrors } from './format-diagnostics.js';
import {
  HERBERT_COMMANDS,
  PARSE_OPTIONS,
  settle,
  type Counting,
  type ParseOptions,
} from './options.js';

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
  /** The letters that are commands. Absent for `slr`. */
  readonly commands?: string;
  /** Absent if there are none. */
  readonly comments?: readonly Token[];
}

/** All that an editor needs to know of a source, valid or not. */
export interface ParseResult<C extends string = Command> {
  /** The text that spans point into: the input, decoded if it came as bytes. */
  readonly source: string;
  readonly tokens: readonly Token[];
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
  return counting === 'golf' && (kind === 'operator' || (kind === 'punctuation' && text === ','));
}

/** Scans, parses and checks a source. It never throws on bad source: the problems are in the result. */
export function parseProgram<Letters extends string | undefined = never>(
  input: string | Uint8Array,
  options?: ParseOptions<Letters>,
): ParseResult<CommandOf<Letters>>;
/** The same for Herbert's commands. `ReturnType` and `Parameters` see this signature. */
export function parseProgram(input: string | Uint8Array, options?: ParseOptions): ParseResult;
export function parseProgram(
  input: string | Uint8Array,
  options: ParseOptions<string> = {},
): ParseResult<string> {
  checkOptions(options, PARSE_OPTIONS);
  const { dialect, counting, commands } = settle(options);
  const source = decodeText(input);
  const { tokens, tree, diagnostics } = analyse(source, dialect, commands);
  const bytes = tokens.filter((token) => costsByte(token, counting)).length;
  const comments = tokens.filter(({ kind }) => kind === 'comment');
  const program = {
    source,
    tree,
    bytes,
    dialect,
    counting,
    ...(commands !== HERBERT_COMMANDS && { commands }),
    ...(comments.length > 0 && { comments }),
  };
  const valid = diagnostics.every(({ severity }) => severity !== 'error');
  return { source, tokens, tree, bytes, diagnostics, program: valid ? program : null };
}

/**
 * Gives the checked program, or throws an `HError` that shows what is wrong. A `Program` passes
 * through, unless the options ask for another dialect, count or set of commands.
 */
export function compile<Letters extends string | undefined = never, C extends string = Command>(
  input: Program<C> | string | Uint8Array,
  options?: ParseOptions<Letters>,
): Program<CommandOf<Letters, C>>;
/** The same for Herbert's commands. `ReturnType` and `Parameters` see this signature. */
export function compile(input: Program | string | Uint8Array, options?: ParseOptions): Program;
export function compile(
  input: Program<string> | string | Uint8Array,
  options: ParseOptions<string> = {},
): Program<string> {
  if (isProgram(input)) {
    checkOptions(options, PARSE_OPTIONS);
    const own = input.commands ?? HERBERT_COMMANDS;
    const { dialect = input.dialect, counting = input.counting, commands = own } = options;
    const same = dialect === input.dialect && counting === input.counting && commands === own;
    return same ? input : compile(input.source, { dialect, counting, commands });
  }
  const { source, diagnostics, program } = parseProgram(input, options);
  if (program) return program;
  const wording = { key: 'invalid-program', values: { source } } as const;
  throw new HError('invalid-program', formatErrors(source, diagnostics), diagnostics, wording);
}

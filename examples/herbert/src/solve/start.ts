// What a search of one level starts from: the user's own program or template, and the state of an earlier search.
import { existsSync } from 'node:fs';
import { formatDiagnostics, HError, parseProgram, type Counting, type Program } from '@kit/h-lang';
import { HerbertError, type Rules } from '@kit/herbert-grid';
import type { SearchOptions, SearchState } from '@kit/herbert-grid/search';
import { checkOutput, jsonLine, UsageError, withKeptFile } from '@kit/terminal';
import { loadProgram, withLineEnds } from '../input.js';
import { fileOf } from '../levels.js';

const MAX_STATE_BYTES = 64 * 2 ** 20;

export interface StartFlags {
  readonly rules: Rules;
  readonly counting: Counting;
  readonly from?: string;
  readonly eval?: string;
  readonly template?: string;
  readonly state?: string;
}

export type Start = Pick<SearchOptions, 'from' | 'state' | 'onState'>;

/** A file wins over a program that is spelt like its name. */
function isSource(text: string): boolean {
  return !existsSync(text) && parseProgram(withLineEnds(text)).program !== null;
}

async function loadFrom(flags: StartFlags): Promise<Program | undefined> {
  const { from, rules, counting } = flags;
  const dialect = rules === 'hoj' ? 'hoj' : 'standard';
  if (from !== undefined && !isSource(from)) return loadProgram(from, { dialect, counting });
  const source = from ?? flags.eval;
  return source === undefined
    ? source
    : loadProgram(undefined, { eval: source, dialect, counting });
}

/** An empty file, as `mktemp` makes, holds no state yet. The search checks what is in any other. */
function parseState(bytes: Uint8Array): SearchState | undefined {
  if (bytes.length === 0) return undefined;
  try {
    return JSON.parse(new TextDecoder().decode(bytes)) as SearchState;
  } catch {
    throw new UsageError('This is not the saved state of a search, or it is cut short.');
  }
}

/** Holds the state's file for the whole search, so that no other search can write over its best. */
export async function withStart(
  levelPath: string,
  flags: StartFlags,
  task: (start: Start) => Promise<void>,
): Promise<void> {
  const from = await loadFrom(flags);
  const path = flags.state;
  if (path === undefined) return task({ from });
  checkOutput(path, [fileOf(levelPath), flags.from]);
  const kind = { maxBytes: MAX_STATE_BYTES, parse: parseState, error: UsageError };
  return withKeptFile(path, kind, async (file) =>
    task({ from, state: await file.read(), onState: (state) => file.replace(jsonLine(state)) }),
  );
}

/** Says which flag gave the template or the state that the search refused. */
export function blameFlag(error: unknown, { state, template }: StartFlags): unknown {
  if (template !== undefined && error instanceof HError) {
    return new UsageError(formatDiagnostics(template, error.diagnostics, { file: '--template' }));
  }
  if (state !== undefined && error instanceof HerbertError && error.key.endsWith('-state')) {
    return new UsageError(`${state}: ${error.message} Give --state another file.`);
  }
  return error;
}

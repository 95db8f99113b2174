// What a search of one level starts from: the user's own program, and the state of an earlier search.
import { existsSync } from 'node:fs';
import { parseProgram, type Counting, type Program } from '@kit/h-lang';
import { HerbertError, type Rules } from '@kit/herbert-grid';
import type { SearchOptions, SearchState } from '@kit/herbert-grid/search';
import { checkOutput, jsonLine, readFileIfExists, UsageError, writeFile } from '@kit/terminal';
import { loadProgram } from '../input.js';

const MAX_STATE_BYTES = 64 * 2 ** 20;

export interface StartFlags {
  readonly rules: Rules;
  readonly counting: Counting;
  readonly from?: string;
  readonly eval?: string;
  readonly state?: string;
}

export type Start = Pick<SearchOptions, 'from' | 'state' | 'onState'>;

/** A file wins over a program that is spelt like its name. */
function isSource(text: string): boolean {
  return !existsSync(text) && parseProgram(text.replaceAll('\\n', '\n')).program !== null;
}

async function loadFrom({
  from,
  eval: source,
  rules,
  counting,
}: StartFlags): Promise<Program | undefined> {
  if (from === undefined && source === undefined) return undefined;
  const dialect = rules === 'hoj' ? 'hoj' : 'standard';
  if (from !== undefined && !isSource(from)) return loadProgram(from, { dialect, counting });
  return loadProgram(undefined, { eval: from ?? source, dialect, counting });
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

export async function loadStart(levelPath: string, flags: StartFlags): Promise<Start> {
  if (levelPath === '-' && flags.from === '-') {
    throw new UsageError('Only one of LEVEL and --from can come from stdin.');
  }
  const from = await loadFrom(flags);
  const path = flags.state;
  if (path === undefined) return { from };
  checkOutput(path, [levelPath, flags.from]);
  const kind = { maxBytes: MAX_STATE_BYTES, parse: parseState, error: UsageError };
  const onState = (state: SearchState): void => {
    writeFile(path, jsonLine(state));
  };
  return { from, state: await readFileIfExists(path, kind), onState };
}

/** Puts the file's name before the search's refusal of a state. */
export function blameStateFile(error: unknown, { state }: StartFlags): unknown {
  if (state === undefined || !(error instanceof HerbertError && error.key.endsWith('-state')))
    return error;
  return new UsageError(`${state}: ${error.message} Give --state another file.`);
}

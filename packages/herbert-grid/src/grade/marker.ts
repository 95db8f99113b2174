import {
  decodeText,
  formatProgram,
  parseProgram,
  type ParseResult,
  type Program,
} from '@kit/h-lang';
import { reasonOf } from '../judge/explain.js';
import { runToEnd, type Outcome, type Verdict } from '../judge/judge.js';
import { DEFAULT_MAX_NUMBER, prepare, type JudgeOptions } from '../judge/rules.js';
import type { Level } from '../level/level.js';
import { LINE_END } from '../level/lines.js';
import { createMessage, type HerbertMessage } from '../messages/messages.js';
import { escapeControls, quote } from '../messages/phrases.js';
import { canonicalForm } from './canonical.js';
import { chooseFiles } from './choose.js';
import { NOT_TEXT, type Answer } from './file-names.js';
import { isRunaway } from './runaway.js';
import type { Student, StudentFile } from './students.js';

/** What one student got on one level. */
export interface Mark {
  /** The judge's outcome. Or `invalid`: the file could not be run. Or `missing`: there is none. */
  readonly outcome: Outcome | 'invalid' | 'missing';
  /** Null if the program did not run. */
  readonly bytes: number | null;
  /** Null if the level has no byte limit. */
  readonly score: number | null;
  /** Why, in English. `formatMessage(mark)` formats it from `key` and `values`. */
  readonly reason: string;
  readonly key: HerbertMessage['key'];
  readonly values: HerbertMessage['values'];
  /** The file that was marked. */
  readonly file: string | null;
  /** If several files answered the level, why this one was marked. */
  readonly choice: HerbertMessage | null;
  /** The first student who handed in the same program but for names and spacing, if it is a long one. */
  readonly sameAs: string | null;
}

/** The part of a mark that follows from the program alone. */
type Result = Omit<Mark, 'file' | 'choice' | 'sameAs'>;

/** A file's result, with its program's canonical form if that is long enough to tell a copy by. */
interface Attempt {
  readonly file: string;
  readonly result: Result;
  readonly form?: string;
}

/** A first run gets this small a `maxSilentCalls`, which nearly every sound program keeps within. */
const TRIAL_SILENT_CALLS = 10_000;
/** A runaway procedure is near the top of the stack, and printing a frame is slow. */
const TRIAL_FRAMES = 8;
/** Only programs up to this long are remembered, since long ones are seldom alike. */
const MAX_REMEMBERED = 200;
/** Students often find the same shorter program on their own. */
const MIN_COPY_BYTES = 15;
const MAX_CAUSE = 200;

function firstError({ source, diagnostics }: ParseResult): HerbertMessage {
  const [{ span, key, values }] = diagnostics.filter(({ severity }) => severity === 'error');
  const linesUpTo = source.slice(0, span.start).split(LINE_END);
  const column = (linesUpTo.at(-1)?.length ?? 0) + 1;
  return createMessage('invalid-program', { line: linesUpTo.length, column, key, values });
}

function rank({ result }: Attempt): number {
  const { outcome, score } = result;
  return 3 * (score ?? 0) + Number(outcome === 'solved') + Number(outcome !== 'invalid');
}

/** Marks the submissions for one level, with the outcome and score that `judge` would give. */
export class Marker {
  readonly #level: Level;
  readonly #options: JudgeOptions;
  /** By the program's bare text: in a class, many hand in the same. */
  readonly #results = new Map<string, Result>();
  /** Who first handed in each canonical form. */
  readonly #authors = new Map<string, string>();

  constructor(level: Level, options: JudgeOptions) {
    this.#level = level;
    this.#options = options;
  }

  /** Marks a student's answers to the level. Whatever is wrong with them costs this mark alone. */
  async mark({ name, files }: Student, answers: readonly Answer[]): Promise<Mark> {
    if (answers.length === 0) {
      const result = this.#reject('missing', createMessage('missing-file', {}));
      return { ...result, file: null, choice: null, sameAs: null };
    }
    const { paths, reason } = chooseFiles(answers);
    const attempts: Attempt[] = [];
    for (const path of paths) attempts.push(await this.#attempt(path, files[path]));
    const [{ file, result, form }] = attempts.sort((a, b) => rank(b) - rank(a));

    const others = answers.filter(({ path }) => path !== file).map(({ path }) => quote(path));
    const choice =
      others.length > 0
        ? createMessage('chosen-file', { file: quote(file), others, reason })
        : null;
    const sameAs = form === undefined ? null : (this.#authors.get(form) ?? null);
    if (form !== undefined && sameAs === null) this.#authors.set(form, name);
    return { ...result, file, choice, sameAs };
  }

  async #attempt(file: string, content: StudentFile): Promise<Attempt> {
    const invalid = (why: HerbertMessage): Attempt => ({
      file,
      result: this.#reject('invalid', why),
    });
    const values = { file: quote(file) };
    let source: string;
    try {
      source = decodeText(typeof content === 'function' ? await content() : content);
    } catch (error) {
      const text = error instanceof Error ? error.message : String(error);
      const cause = escapeControls(text.slice(0, MAX_CAUSE));
      return invalid(createMessage('unreadable-file', { ...values, cause }));
    }
    if (source.startsWith('{\\rtf')) return invalid(createMessage('rich-text', values));
    const { rules, counting } = this.#options;
    const parsed = parseProgram(source, { dialect: rules === 'hoj' ? 'hoj' : undefined, counting });
    if (!parsed.program) {
      return invalid(
        NOT_TEXT.test(file) ? createMessage('not-a-program', values) : firstError(parsed),
      );
    }
    const text = formatProgram(parsed.tree);
    const result = this.#results.get(text) ?? this.#run(parsed.program);
    if (text.length <= MAX_REMEMBERED) this.#results.set(text, result);
    return { file, result, form: parsed.bytes >= MIN_COPY_BYTES ? canonicalForm(text) : undefined };
  }

  #reject(outcome: 'invalid' | 'missing', { key, values, message }: HerbertMessage): Result {
    const score = this.#level.byteLimit === null ? null : 0;
    return { outcome, bytes: null, score, reason: message, key, values };
  }

  #run(program: Program): Result {
    const verdict = this.#judge(program);
    const { outcome, bytes, score } = verdict;
    const { key, values, message } = reasonOf(verdict, program, this.#options);
    return { outcome, bytes, score, reason: message, key, values };
  }

  #judge(program: Program): Verdict {
    const options = this.#options;
    // Under hoj rules calls count as steps, so the step limit ends a runaway program soon enough.
    if (options.rules !== 'hoj') {
      const maxSilentCalls = Math.min(TRIAL_SILENT_CALLS, options.maxSilentCalls ?? Infinity);
      const trial = runToEnd(this.#level, prepare(program, { ...options, maxSilentCalls }));
      const { maxNumber = DEFAULT_MAX_NUMBER } = options;
      const isSettled =
        trial.verdict.outcome !== 'exhausted' ||
        isRunaway(program.tree, trial.machine.stack(TRIAL_FRAMES), maxNumber);
      if (isSettled) return trial.verdict;
    }
    return runToEnd(this.#level, prepare(program, options)).verdict;
  }
}

import { createInterface, type Interface } from 'node:readline';
import { Readable } from 'node:stream';
import { BullsError } from '@kit/bulls-solver';
import { printable, UsageError } from './terminal.js';

/** A mistake in one answer, after which the question is asked again. */
export class Mistake extends Error {}

const MAX_LINE = 10_000;

/** Questions and answers, a line each, on a terminal or through pipes. */
export class Dialogue {
  readonly #output: NodeJS.WriteStream;
  readonly #isTerminal: boolean;
  readonly #reader: Interface;
  readonly #lines: AsyncIterator<string, undefined>;
  #isClosed = false;

  /** With `json`, stdout is kept for the result, and the talk goes to stderr. */
  constructor(json = false) {
    this.#output = json ? process.stderr : process.stdout;
    this.#isTerminal = process.stdin.isTTY && this.#output.isTTY;
    this.#reader = this.#isTerminal
      ? createInterface({ input: process.stdin, output: this.#output })
      : createInterface({ input: Readable.from(decode(process.stdin)), crlfDelay: Infinity });
    this.#lines = this.#reader[Symbol.asyncIterator]();
    this.#reader.on('SIGINT', this.close).on('close', () => (this.#isClosed = true));
    process.once('SIGINT', this.close);
  }

  say(...lines: string[]): void {
    if (lines.length > 0) this.#output.write(`${lines.join('\n')}\n`);
  }

  /** Asks until `read` accepts an answer. Gives nothing after Ctrl-C or the end of the input. */
  async ask<T>(question: string, read: (answer: string) => T): Promise<T | undefined> {
    for (let answer; (answer = await this.#nextLine(question)) !== undefined;) {
      try {
        return read(answer);
      } catch (error) {
        if (!(error instanceof BullsError || error instanceof Mistake)) throw error;
        process.stderr.write(`${printable(error.message)}\n`);
      }
    }
    return undefined;
  }

  readonly close = (): void => {
    process.off('SIGINT', this.close);
    this.#reader.close();
    if (!this.#isTerminal) process.stdin.destroy();
  };

  /** The next line that is not blank. */
  async #nextLine(question: string): Promise<string | undefined> {
    if (!this.#isTerminal) this.#output.write(question);
    for (;;) {
      if (this.#isTerminal && !this.#isClosed) {
        this.#reader.setPrompt(question);
        this.#reader.prompt();
      }
      const answer = (await this.#lines.next()).value?.trim();
      if (answer === '') continue;
      // Nobody typed a piped answer, so it is echoed to make a whole transcript.
      if (!this.#isTerminal || answer === undefined) this.say(printable(answer ?? ''));
      return answer;
    }
  }
}

/** Piped text, in UTF-8 or in the UTF-16 that Windows tools write. */
async function* decode(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let lineLength = 0;
  try {
    for await (const chunk of chunks) {
      const [first, second] = chunk;
      const wide = first === 0xfe || first === 0 ? 'utf-16be' : 'utf-16le';
      decoder ??= new TextDecoder(first >= 0xfe || first === 0 || second === 0 ? wide : 'utf-8');
      const text = decoder.decode(chunk, { stream: true });
      const end = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r'));
      lineLength = end < 0 ? lineLength + text.length : text.length - end;
      if (lineLength > MAX_LINE)
        throw new UsageError(`stdin has a line of over ${MAX_LINE} characters.`);
      yield text;
    }
  } catch (error) {
    // That is how a stream ends when `close` cuts it off.
    if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  }
}

/** An answer as a command word, which may start with a slash, and the words after it. */
export function splitCommand(answer: string): [name: string, words: string[]] {
  const [name, ...words] = answer.split(/[\s,]+/);
  return [name.toLowerCase().replace(/^\//, ''), words.filter(Boolean)];
}

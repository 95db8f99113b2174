import { createInterface, type Interface } from 'node:readline';
import { Readable } from 'node:stream';
import { codeOf, UsageError } from './errors.js';
import { printNote, write } from './output.js';
import { stopSignal } from './stop.js';
import { printable } from './text.js';

const MAX_LINE = 10_000;

export interface DialogueOptions {
  /** Talk on stderr, to keep stdout for a result. */
  readonly onStderr?: boolean;
  /** Whether an error is a mistake in one answer, after which the question is asked again. */
  readonly isMistake: (error: Error) => boolean;
}

/** Questions and answers, a line each, on a terminal or through pipes. */
export class Dialogue {
  readonly #options: DialogueOptions;
  readonly #isTerminal: boolean;
  readonly #reader: Interface;
  readonly #lines: AsyncIterator<string, undefined>;
  #isClosed = false;

  constructor(options: DialogueOptions) {
    const output = options.onStderr ? process.stderr : process.stdout;
    this.#options = options;
    this.#isTerminal = process.stdin.isTTY && output.isTTY;
    this.#reader = this.#isTerminal
      ? createInterface({ input: process.stdin, output })
      : createInterface({ input: Readable.from(pipedText()), crlfDelay: Infinity });
    this.#lines = this.#reader[Symbol.asyncIterator]();
    // On a terminal, readline receives Ctrl-C as a key.
    this.#reader.on('SIGINT', this.close).on('close', () => (this.#isClosed = true));
    // Errors are dealt with where a line is awaited.
    this.#reader.on('error', () => undefined);
    stopSignal().addEventListener('abort', this.close);
  }

  say(...lines: string[]): void {
    if (lines.length > 0) this.#write(`${lines.join('\n')}\n`);
  }

  /** Asks until `read` accepts an answer. Gives nothing after Ctrl-C or the end of the input. */
  async ask<T>(question: string, read: (answer: string) => T | Promise<T>): Promise<T | undefined> {
    for (;;) {
      const answer = await this.#nextAnswer(question);
      if (answer === undefined) return undefined;
      try {
        return await read(answer);
      } catch (error) {
        if (!(error instanceof Error && this.#options.isMistake(error))) throw error;
        printNote(error.message);
      }
    }
  }

  /** Lets go of stdin. `say` still works. */
  readonly close = (): void => {
    this.#reader.close();
    if (!this.#isTerminal) process.stdin.destroy();
  };

  #write(text: string): void {
    if (this.#options.onStderr) process.stderr.write(text);
    else void write(text);
  }

  async #nextLine(): Promise<string | undefined> {
    if (stopSignal().aborted) return undefined;
    try {
      return (await this.#lines.next()).value;
    } catch (error) {
      // The terminal was closed, which is the end of the input.
      if (this.#isTerminal && codeOf(error) === 'EIO') return undefined;
      throw error;
    }
  }

  /** The next line that is not blank. */
  async #nextAnswer(question: string): Promise<string | undefined> {
    if (!this.#isTerminal) this.#write(question);
    for (;;) {
      if (this.#isTerminal && !this.#isClosed) {
        this.#reader.setPrompt(question);
        this.#reader.prompt();
      }
      const answer = (await this.#nextLine())?.trim();
      if (answer === '') continue;
      // Nobody typed a piped answer, so it is echoed to make a whole transcript.
      if (!this.#isTerminal || answer === undefined) this.say(printable(answer ?? ''));
      return answer;
    }
  }
}

/** Stdin as text, a piece at a time, since the next answer may depend on our last question. */
async function* pipedText(): AsyncGenerator<string> {
  // Loaded late: it would add a tenth to the start of every command.
  const { getBOMEncoding } = await import('@exodus/bytes/encoding-lite.js');
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let lineLength = 0;
  try {
    for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
      const text = decoder.decode(chunk, { stream: true });
      const lastLineEnd = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r'));
      lineLength = lastLineEnd < 0 ? lineLength + text.length : text.length - lastLineEnd;
      if (lineLength > MAX_LINE) {
        throw new UsageError(`stdin has a line of over ${MAX_LINE} characters.`);
      }
      yield text;
    }
  } catch (error) {
    // That is how a stream ends when `close` cuts it off.
    if (codeOf(error) !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  }
}

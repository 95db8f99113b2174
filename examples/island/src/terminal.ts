/** npm passes one Ctrl-C on a second time, which must not count as two. */
const ECHO_MS = 1000;
// The alternate screen, without a cursor and without wrapping.
const ENTER_SCREEN = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE_SCREEN = '\x1b[?7h\x1b[?25h\x1b[?1049l';

/** Writes a line to stderr. Users' text is in many of them, so control characters are replaced. */
export function note(text: string): void {
  process.stderr.write(`${text.replace(/[^\P{Cc}\n]/gu, '\ufffd')}\n`);
}

/** Standard output, and the two ways in which a user ends a command early. */
export class Terminal {
  private readonly stop = new AbortController();
  /** Aborts on Ctrl-C, on SIGTERM, and when the reader of stdout has gone. */
  readonly signal = this.stop.signal;
  /** Whether a person is watching. */
  readonly live = process.stdout.isTTY && process.env.TERM !== 'dumb';
  private closed = false;
  private painting = false;

  constructor() {
    let interruptedAt = Infinity;
    const interrupt = (): void => {
      // A second Ctrl-C ends even a tick that never would.
      if (performance.now() - interruptedAt > ECHO_MS) process.exit(130);
      interruptedAt = Math.min(interruptedAt, performance.now());
      this.stop.abort();
    };
    process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
    process.on('exit', () => {
      this.leaveScreen();
    });
    process.stdout.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') {
        note(`error: The output cannot be written: ${error.message}`);
        process.exitCode = 2;
      }
      this.closed = true;
      this.stop.abort();
    });
  }

  /** Whether nobody reads the output any more. */
  get abandoned(): boolean {
    return this.closed;
  }

  /** The room for a picture. */
  get size(): { columns: number; rows: number } {
    const { columns, rows } = process.stdout;
    return this.live && columns > 1 ? { columns, rows } : { columns: 100, rows: 30 };
  }

  /** Replaces what is on the screen, without flicker. */
  paint(frame: string): Promise<void> {
    const enter = this.painting ? '' : ENTER_SCREEN;
    this.painting = true;
    return this.write(`${enter}\x1b[H\x1b[2K${frame.replaceAll('\n', '\n\x1b[2K')}\x1b[J`);
  }

  /** Gives the screen back as it was. */
  leaveScreen(): void {
    if (this.painting) process.stdout.write(LEAVE_SCREEN);
    this.painting = false;
  }

  /** Resolves once the text is handed over, so that a slow reader slows the run and fills no buffer. */
  write(text: string): Promise<void> {
    if (this.closed) return Promise.resolve();
    return new Promise((resolve) => {
      process.stdout.write(text, () => {
        resolve();
      });
    });
  }
}

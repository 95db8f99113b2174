/** Writes a line to stderr. Users' text is in many of them, so control characters are replaced. */
export function note(text: string): void {
  process.stderr.write(`${text.replace(/[^\P{Cc}\n]/gu, '\ufffd')}\n`);
}

/** Standard output, and the two ways in which a user ends a command early. */
export class Terminal {
  private readonly stop = new AbortController();
  /** Aborts on Ctrl-C, on SIGTERM, and when the reader of stdout has gone. */
  readonly signal = this.stop.signal;
  private closed = false;

  constructor() {
    // Only the first is caught, so a second Ctrl-C ends even a tick that never would.
    for (const name of ['SIGINT', 'SIGTERM']) {
      process.once(name, () => {
        this.stop.abort();
      });
    }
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

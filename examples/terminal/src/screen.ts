// Animation on the terminal's alternate screen, which leaves the scrollback as it was.
import { isTerminal, write } from './output.js';

/** The alternate screen, with the cursor hidden and long lines cut off rather than wrapped. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
export const LEAVE = '\x1b[?7h\x1b[?25h\x1b[?1049l';
const HOME = '\x1b[H';
const CLEAR_LINE = '\x1b[2K';
const CLEAR_BELOW = '\x1b[J';

/** 1 or 0, in shared memory: the watchdog's thread must leave the screen if this one is stuck. */
export const isScreenEntered = new Int32Array(new SharedArrayBuffer(4));

/** Whether stdout is a terminal that can show an animation. */
export function isLive(): boolean {
  return isTerminal(process.stdout.fd);
}

/** Replaces what is on the screen. Lines are cleared one by one, which does not flicker. */
export function paintScreen(frame: string): Promise<void> {
  const opening = Atomics.exchange(isScreenEntered, 0, 1) === 1 ? '' : ENTER;
  const lines = frame.split('\n').map((line) => CLEAR_LINE + line);
  return write(opening + HOME + lines.join('\r\n') + CLEAR_BELOW);
}

/** Gives the screen back as it was. */
export function leaveScreen(): void {
  if (Atomics.exchange(isScreenEntered, 0, 0) === 1) void write(LEAVE);
}

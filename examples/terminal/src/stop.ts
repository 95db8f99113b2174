// The first Ctrl-C asks a command to finish with what it has. The second ends it: see watchdog.ts.
import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { Worker } from 'node:worker_threads';
import { isStartedByLauncher, onNpmGone } from './npm.js';
import { onOutputClosed } from './output.js';
import { isScreenEntered, LEAVE } from './screen.js';
import type { WatchdogData } from './watchdog.js';

/** Ctrl-C, a job runner's request to end, and a terminal that was closed. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** The exit status after a second Ctrl-C, as shells report a death by SIGINT. */
export const INTERRUPTED = 130;

/** A run that ends within this time is not worth the start of a thread. */
const SHORT_RUN_MS = 700;

export interface StopOptions {
  /** Whether the work is sure to let timers run at first, so that the watchdog can start late. */
  readonly pausesOften?: boolean;
}

let controller: AbortController | undefined;

/**
 * A signal that aborts on Ctrl-C, SIGTERM and SIGHUP, and when stdout closes. From the first call
 * on, none of these ends the process, so call it only when the input is read and the work begins.
 */
export function stopSignal({ pausesOften = false }: StopOptions = {}): AbortSignal {
  if (controller) return controller.signal;
  controller = new AbortController();
  const stop = (): void => controller?.abort();
  for (const name of STOP_SIGNALS) process.on(name, stop);
  onOutputClosed(stop);
  if (isStartedByLauncher()) onNpmGone(stop);
  surviveLostTerminal();
  if (pausesOften) setTimeout(startWatchdog, SHORT_RUN_MS, stop).unref();
  else startWatchdog(stop);
  return controller.signal;
}

/** Putting back the settings of a terminal that has been closed fails, which would be a crash. */
function surviveLostTerminal(): void {
  const terminals = [0, 1, 2].filter((fd) => isatty(fd));
  if (isatty(0)) process.stdin.on('error', () => undefined);
  // Node does so itself as it exits, unless the descriptor is closed.
  process.on('exit', () => {
    for (const fd of terminals) if (!isatty(fd)) closeSync(fd);
  });
}

function startWatchdog(stop: () => void): void {
  const workerData: WatchdogData = { isScreenEntered, leaveScreen: LEAVE };
  new Worker(new URL('./watchdog.js', import.meta.url), { workerData, execArgv: [] })
    .on('message', (order: 'stop' | 'exit') => {
      if (order === 'exit') process.exit(INTERRUPTED);
      stop();
    })
    // Without the watchdog, the first Ctrl-C still works.
    .on('error', () => undefined)
    .unref();
}

// The first Ctrl-C asks a command to finish with what it has. The second ends it: see watchdog.ts.
import { Worker } from 'node:worker_threads';
import { onOutputClosed, printNote } from './output.js';
import { leaveScreen } from './screen.js';
import { GIVE_UP_EVENT, STOP_SIGNALS } from './signals.js';

const PARENT_CHECK_MS = 250;

let controller: AbortController | undefined;

/**
 * A signal that aborts on Ctrl-C, SIGTERM and SIGHUP, and when stdout closes. From the first call
 * on, none of these ends the process, so call it only when the input is read and the work begins.
 */
export function stopSignal(): AbortSignal {
  if (controller) return controller.signal;
  controller = new AbortController();
  const stop = (): void => controller?.abort();
  for (const name of STOP_SIGNALS) process.on(name, stop);
  onOutputClosed(stop);
  if (isStartedByLauncher()) onParentGone(stop);
  startWatchdog();
  return controller.signal;
}

/** Whether this is the process of `npm run herbert` or one of its siblings. */
export function isStartedByLauncher(): boolean {
  return process.env.npm_lifecycle_script?.includes('scripts/launch.js') ?? false;
}

/** npm does not pass on every signal that ends it, and would leave the command running unseen. */
function onParentGone(stop: () => void): void {
  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent) stop();
  }, PARENT_CHECK_MS).unref();
}

function startWatchdog(): void {
  process.on(GIVE_UP_EVENT, () => {
    leaveScreen();
    printNote('Stopped by force. What was not yet saved or printed is lost.');
    for (const name of STOP_SIGNALS) process.removeAllListeners(name);
  });
  new Worker(new URL('./watchdog.js', import.meta.url), { execArgv: [] })
    // Without the watchdog, the first Ctrl-C still works.
    .on('error', () => undefined)
    .unref();
}

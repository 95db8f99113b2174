// A thread that receives Ctrl-C, passes the first to the main thread, and ends the process on the
// second. A listener on the main thread could not: it never runs while that thread is stuck.
import { writeSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { parentPort, workerData } from 'node:worker_threads';

/** What the main thread gives to this one. */
export interface WatchdogData {
  /** Holds 1 while the alternate screen is shown. */
  readonly isScreenEntered: Int32Array;
  /** The escape codes that leave it. */
  readonly leaveScreen: string;
}

/** npm passes on a Ctrl-C that the terminal has already delivered. That repeat is not a second one. */
const REPEAT_MS = 200;
/** A command that is about to finish, or is saving, gets this long after the second Ctrl-C. */
const GRACE_MS = 1000;
/** How long the main thread has to exit when it is told to. */
const EXIT_MS = 200;

let firstAt: number | undefined;
let deadline = Infinity;

function onInterrupt(): void {
  parentPort?.postMessage('stop');
  const now = performance.now();
  firstAt ??= now;
  if (now - firstAt > REPEAT_MS) deadline = Math.min(deadline, now + GRACE_MS);
}

/**
 * Runs `task` again after each SIGINT, until it returns. A thread has no `process.on('SIGINT')`, but
 * a script with `breakOnSigint` takes the signal for the whole process while it runs.
 */
function catchingInterrupts(task: () => void): void {
  for (;;) {
    try {
      runInNewContext('task()', { task }, { breakOnSigint: true });
      return;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_INTERRUPTED') throw error;
      onInterrupt();
    }
  }
}

function sleepUntilDeadline(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, deadline - performance.now());
}

// The outer call catches a SIGINT that comes while the inner one is between two scripts.
catchingInterrupts(() => {
  catchingInterrupts(sleepUntilDeadline);
});

try {
  const { isScreenEntered, leaveScreen } = workerData as WatchdogData;
  if (Atomics.exchange(isScreenEntered, 0, 0) === 1) writeSync(1, leaveScreen);
  writeSync(2, '\nStopped by force. What was not yet saved or printed is lost.\n');
} finally {
  parentPort?.postMessage('exit');
  deadline = performance.now() + EXIT_MS;
  sleepUntilDeadline();
  // The main thread is stuck. After a script with `breakOnSigint`, SIGINT has its default effect again.
  process.kill(process.pid, 'SIGINT');
}

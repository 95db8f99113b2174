// A thread that ends the process on a second Ctrl-C. A listener on the main thread cannot do that:
// it never runs while that thread is stuck, as in a user's species that loops.
import { Session } from 'node:inspector';
import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { GIVE_UP_EVENT, STOP_SIGNALS } from './signals.js';

/** npm passes on a Ctrl-C that the terminal has already delivered. That repeat is not a second one. */
const REPEAT_MS = 200;
/** A command that is about to finish, or is saving, gets this long after the second Ctrl-C. */
const GRACE_MS = 1000;
const STEP_MS = 200;

interface SignalHandle {
  onsignal: () => void;
  start(signalNumber: number): void;
  close(): void;
}

// Node gives worker threads no `process.on('SIGINT')`, so this takes the handle that lies under it.
const { Signal } = (
  process as unknown as { binding(name: string): { Signal: new () => SignalHandle } }
).binding('signal_wrap');

let firstAt: number | undefined;

const handles = STOP_SIGNALS.map((name) => {
  const handle = new Signal();
  handle.onsignal = () => {
    firstAt ??= performance.now();
    // A terminal that closes may send several SIGHUPs, and nobody is there to mean "now".
    if (name !== 'SIGHUP' && performance.now() - firstAt > REPEAT_MS) void endProcess(name);
  };
  handle.start(constants.signals[name]);
  return handle;
});

async function endProcess(signal: NodeJS.Signals): Promise<void> {
  for (const handle of handles) handle.close();
  await sleep(GRACE_MS);
  // The inspector can run code on the main thread even in the middle of a loop.
  const session = new Session();
  session.connectToMainThread();
  session.post('Runtime.evaluate', { expression: `process.emit('${GIVE_UP_EVENT}')` });
  session.disconnect();
  await sleep(STEP_MS);
  // With its listeners gone, the signal ends the process in the way that a shell expects.
  process.kill(process.pid, signal);
  // Unless the main thread waits in a system call, and could not remove them.
  await sleep(STEP_MS);
  process.kill(process.pid, 'SIGKILL');
}

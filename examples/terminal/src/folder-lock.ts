import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, fileError } from './errors.js';

/** A lock that has not been refreshed for this long was left by a process that died. */
const STALE_MS = 10_000;
const RETRY_MS = 50;

/** Runs a read, a change and a write of a folder's files while no other command does the same. */
export async function withLock<T>(folder: string, task: () => T | Promise<T>): Promise<T> {
  const release = await acquire(folder);
  try {
    return await task();
  } finally {
    // This fails only if the lock is gone already.
    await release().catch(() => undefined);
  }
}

async function acquire(folder: string): Promise<() => Promise<void>> {
  // Loaded late: it listens for signals as soon as it is imported.
  const { lock } = await import('proper-lockfile');
  const deadline = performance.now() + 2 * STALE_MS;
  for (;;) {
    try {
      return await lock(folder, {
        lockfilePath: join(folder, '.kit-lock'),
        stale: STALE_MS,
        // After a pause such as Ctrl-Z. The default would throw where nothing can catch it.
        onCompromised: () => undefined,
      });
    } catch (error) {
      // The library's own retries would also wait out errors that never pass, such as a full disk.
      if (codeOf(error) !== 'ELOCKED') throw fileError('write in', folder, error);
      if (performance.now() > deadline) {
        throw fileError('write in', folder, 'another command keeps it locked');
      }
      await sleep(RETRY_MS);
    }
  }
}

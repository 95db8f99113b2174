// From a clone, the commands run under `npm run`.
import { readFileSync } from 'node:fs';

const CHECK_MS = 250;

/** Whether this is the process of `npm run herbert` or one of its siblings. */
export function isStartedByLauncher(): boolean {
  return process.env.npm_lifecycle_script?.includes('scripts/launch.js') ?? false;
}

/** npm does not pass on every signal that ends it, and would leave the command running unseen. */
export function onNpmGone(stop: () => void): void {
  const npm = findNpm();
  setInterval(() => {
    // An orphan gets a new parent.
    if (findNpm() !== npm) stop();
  }, CHECK_MS).unref();
}

/** The id of our parent process, or of its parent where a shell stays in between, as on Debian. */
function findNpm(): number {
  try {
    const parent = readFileSync(`/proc/${process.ppid}/stat`, 'utf8');
    return Number(/^\d+ \(sh\) \S (\d+)/.exec(parent)?.[1] ?? process.ppid);
  } catch {
    return process.ppid;
  }
}

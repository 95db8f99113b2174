// A process that wants a file leaves a claim beside it, and holds the lock if it then sees no other
// live claim. No two claims share a name, so clearing a dead one can never remove a live one.
import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from './errors.js';

/** Long enough for others to take their turns at a short update. */
const WAIT_MS = 3000;
const RETRY_MS = 50;
const RENEW_MS = 5000;
/** Only its age shows that a claim from another machine, or from before a restart, is dead. */
const EXPIRY_MS = 60_000;

export interface Lock {
  /** Throws if the lock expired, as during a long Ctrl-Z, and another process took the file. */
  assertHeld(): void;
  release(): void;
}

/** Locks a file against other commands, or throws if one of them keeps it. */
export async function lock(path: string): Promise<Lock> {
  const folder = fs.realpathSync.native(dirname(path));
  // Many file systems ignore letter case.
  const prefix = `.kit-lock-${digest(basename(path).toLowerCase())}.`;
  const claim = join(folder, `${prefix}${digest(hostname())}.${process.pid}.${randomUUID()}`);
  const deadline = performance.now() + WAIT_MS;
  for (;;) {
    fs.writeFileSync(claim, '');
    const rival = fs
      .readdirSync(folder)
      .filter((name) => name.startsWith(prefix))
      .map((name) => join(folder, name))
      .find((other) => other !== claim && !clearIfDead(other));
    if (rival === undefined) return hold(claim);
    fs.rmSync(claim, { force: true });
    if (performance.now() > deadline) {
      throw new Error(`another command (process ${ownerOf(rival).pid}) is using it`);
    }
    // Two that claimed at once both step back, and must not return together.
    await sleep(RETRY_MS * (1 + 2 * Math.random()));
  }
}

function hold(claim: string): Lock {
  const renewal = setInterval(() => {
    // If the claim is gone, the next write says so.
    fs.utimes(claim, new Date(), new Date(), () => undefined);
  }, RENEW_MS).unref();
  const release = (): void => {
    clearInterval(renewal);
    process.off('exit', release);
    fs.rmSync(claim, { force: true });
  };
  process.on('exit', release);
  return {
    assertHeld() {
      if (!fs.existsSync(claim)) throw new Error('another command has taken it over');
    },
    release,
  };
}

function clearIfDead(claim: string): boolean {
  const renewedAt = fs.statSync(claim, { throwIfNoEntry: false })?.mtimeMs;
  // Its owner has stepped back, and may be about to claim again under the same name.
  if (renewedAt === undefined) return true;
  const { host, pid } = ownerOf(claim);
  const hasExpired = Math.abs(Date.now() - renewedAt) > EXPIRY_MS;
  const isDead = hasExpired || (host === digest(hostname()) && !isRunning(pid));
  if (isDead) fs.rmSync(claim, { force: true });
  return isDead;
}

function ownerOf(claim: string): { host: string; pid: number } {
  const [host, pid] = claim.split('.').slice(-3);
  return { host, pid: Number(pid) };
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 is not sent; it only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}

// A run's budgets, and what it has spent of them. Calls that give no commands are bounded by fuel:
// each call uses one unit, each command gives some back, and the tank holds `maxSilentCalls`.
import { checkChoice, checkCount } from '../validate.js';
import { FUEL_PER_COMMAND } from './bytecode.js';
import type { MachineOptions, Status } from './types.js';

export const BYTES_PER_WORD = 4;
const MOST_MEMORY = 2 ** 30;
/** The largest number that fits a word. */
const LARGEST_NUMBER = 2 ** 31 - 1;

/** Within a read, `count` is the number of commands that the read has given so far. */
export class Meter {
  // V8 reads a field faster if it has never been undefined.
  readonly maxCommands: number = 0;
  readonly countCalls: boolean = false;
  readonly maxSilentCalls: number = 0;
  /** `maxMemory` in words of four bytes. */
  readonly maxWords: number = 0;
  readonly maxNumber: number = 0;

  /** The commands of all earlier reads. */
  steps = 0;
  calls = 0;
  /** The calls that were skipped. Only HOJ counts them. */
  skips = 0;
  /** Within a read, the fuel that its commands give back is not taken off yet. */
  fuelUsed = 0;
  /** How many commands this read may give in all: what it wants, or else what the budget has left. */
  allowed = 0;
  /** What the budget has left beyond `allowed`. Calls that count are taken from this first. */
  private spare = 0;

  constructor({
    maxCommands = Infinity,
    countCalls = false,
    limits,
    maxSilentCalls = 5_000_000,
    maxMemory = 64 * 2 ** 20,
    maxNumber = 255,
  }: MachineOptions<string>) {
    checkChoice(countCalls, [true, false], 'countCalls');
    if (limits !== undefined) checkChoice(limits, ['hoj'], 'limits');
    const bytes = Math.min(checkCount(maxMemory, 'maxMemory'), MOST_MEMORY);
    this.maxCommands = checkCount(maxCommands, 'maxCommands');
    this.countCalls = countCalls || limits === 'hoj';
    this.maxSilentCalls = checkCount(maxSilentCalls, 'maxSilentCalls');
    this.maxWords = Math.floor(bytes / BYTES_PER_WORD);
    this.maxNumber = Math.min(checkCount(maxNumber, 'maxNumber'), LARGEST_NUMBER);
  }

  /** Gives `allowed`. */
  startRead(wanted: number): number {
    const spent = this.countCalls ? this.steps + this.calls + this.skips : this.steps;
    const left = Math.max(0, this.maxCommands - spent);
    // `| 0` keeps the field an integer for V8, although `left` may be Infinity.
    this.allowed = Math.min(wanted, left) | 0;
    this.spare = left - this.allowed;
    return this.allowed;
  }

  endRead(count: number): void {
    this.fuelUsed = Math.max(0, this.fuelUsed - count * FUEL_PER_COMMAND);
    this.steps += count;
  }

  /** Takes the fuel for a call, with `height` words on the stack. Says whether the run goes on. */
  payForCall(count: number, height: number, extraFuel: number): boolean {
    if (count >= this.allowed) return false;
    const refill = count * FUEL_PER_COMMAND;
    // The tank is never more than full.
    const used = Math.max(this.fuelUsed, refill);
    this.fuelUsed = used + 1 + extraFuel;
    return used - refill < this.maxSilentCalls && height <= this.maxWords;
  }

  /** Why a call could not be made. */
  shortage(count: number): Status {
    return count >= this.allowed ? 'truncated' : 'exhausted';
  }

  /** Gives `allowed`, which a call may lower. */
  countCall(): number {
    this.calls++;
    if (this.countCalls) this.spendStep();
    return this.allowed;
  }

  countSkip(): void {
    this.skips++;
    this.spendStep();
  }

  private spendStep(): void {
    if (this.spare > 0) this.spare--;
    else this.allowed--;
  }
}

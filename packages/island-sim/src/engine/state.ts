import { isRecord } from '../arguments.js';
import { quote } from '../error.js';
import { LIMITS } from '../limits.js';
import type { PlainData } from '../model/plain-data.js';

const tooDeep = (): TypeError =>
  new TypeError(`state is nested deeper than ${LIMITS.stateDepth} levels, or refers to itself`);

/** Throws at anything that JSON would drop or change, since workers would then disagree. */
export function checkState(value: unknown, path = 'state', depth = 0): void {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return;
  if (typeof value === 'number' && Number.isFinite(value)) return;
  if (depth === LIMITS.stateDepth) {
    throw tooDeep();
  }
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) checkState(value[i], `${path}[${i}]`, depth + 1);
  } else if (isRecord(value)) {
    for (const key of Object.keys(value)) checkState(value[key], `${path}.${key}`, depth + 1);
  } else {
    const found = typeof value === 'object' ? 'an instance of a class' : quote(value);
    throw new TypeError(`${path} must be plain data that JSON can hold, not ${found}`);
  }
}

/** A copy as JSON would give it back. What JSON cannot hold is left for `checkState` to name. */
function copyOf(value: unknown, depth: number, budget: { parts: number }): unknown {
  // -0 equals 0, and so becomes it.
  if (typeof value !== 'object') return value === 0 ? 0 : value;
  if (depth === LIMITS.stateDepth && value !== null) throw tooDeep();
  if (!Array.isArray(value) && !isRecord(value)) return value;
  if (--budget.parts < 0) {
    throw new TypeError(`state has more than ${LIMITS.stateParts} lists and objects`);
  }
  if (Array.isArray(value)) return value.map((item) => copyOf(item, depth + 1, budget));
  const copy = { ...value };
  for (const key in copy) copy[key] = copyOf(copy[key], depth + 1, budget);
  return copy;
}

/**
 * Replaces a state with the copy that another worker would get: with no part shared, within itself
 * or with anybody, and no -0. Otherwise the run would depend on who crosses between workers.
 */
export function detachState(owner: { state: PlainData | undefined }): void {
  if (owner.state === undefined) return;
  owner.state = copyOf(owner.state, 0, { parts: LIMITS.stateParts }) as PlainData;
}

/** Detaches and checks the state that a constructor or `inherit` gave. */
export function adoptState(owner: { state: PlainData | undefined }): void {
  detachState(owner);
  if (typeof owner.state === 'object') checkState(owner.state);
}

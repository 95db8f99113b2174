import { isRecord } from '../arguments.js';
import { quote } from '../error.js';
import { LIMITS } from '../limits.js';
import type { PlainData } from '../model/plain-data.js';

/**
 * A state as another worker would get it: with no part shared, and no -0. It throws at anything
 * that JSON would drop or change, since the run would then depend on who crosses between workers.
 */
export function copyState(state: unknown): PlainData | undefined {
  return state === undefined ? undefined : copy(state, [], { parts: LIMITS.stateParts });
}

function copy(value: unknown, path: (string | number)[], budget: { parts: number }): PlainData {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  // Adding 0 turns -0 into 0.
  if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
  if (!Array.isArray(value) && !isRecord(value)) {
    const place = path
      .map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`))
      .join('');
    const found = typeof value === 'object' ? 'an instance of a class' : quote(value);
    throw new TypeError(`state${place} must be plain data that JSON can hold, not ${found}`);
  }
  if (path.length === LIMITS.stateDepth) {
    throw new TypeError(
      `state is nested deeper than ${LIMITS.stateDepth} levels, or refers to itself`,
    );
  }
  if (--budget.parts < 0) {
    throw new TypeError(`state has more than ${LIMITS.stateParts} lists and objects`);
  }
  const result = (Array.isArray(value) ? value.slice() : { ...value }) as Record<string, PlainData>;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    path.push(key);
    result[key] = copy(result[key], path, budget);
    path.pop();
  }
  return result;
}

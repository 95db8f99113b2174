// A link's fragment is `v=1&mode=daily&rules=4-of-10-digits`. With `&seed=…` it names one practice
// or dodging game. It never holds a secret or a guess.
import type { GameMode } from '@kit/bulls-solver/game';
import { formatSetup, parseSetup, type Setup } from './setup.js';

export interface Link {
  readonly mode: GameMode;
  readonly setup: Setup;
  readonly seed: string | null;
}

export function formatLink({ mode, setup, seed }: Link): string {
  const fields = new URLSearchParams({ v: '1', mode, rules: formatSetup(setup) });
  if (seed !== null) fields.set('seed', seed);
  return new URL(`#${fields.toString()}`, location.href).href;
}

export function parseLink(fragment: string): Link {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  const [version, mode, rules, seed] = ['v', 'mode', 'rules', 'seed'].map((key) => fields.get(key));
  if (version !== null && version !== '1') {
    throw new Error(`It has version ${version.slice(0, 20)}; this page reads version 1.`);
  }
  const isMode = mode === 'daily' || mode === 'practice' || mode === 'dodging';
  if (version === null || rules === null || !isMode || (mode !== 'daily' && !seed)) {
    throw new Error('It is cut short, or is not a link to a game.');
  }
  if (seed !== null && !/^\w{1,40}$/.test(seed)) throw new Error('Its seed is damaged.');
  return { mode, setup: parseSetup(rules), seed: mode === 'daily' ? null : seed };
}

import { OPPONENTS, type OpponentName } from '@kit/bulls-solver/game';
import * as v from 'valibot';
import { versioned } from '../../shell/codec.js';
import { setting } from '../../shell/setting.js';
import { drawId } from '../../store/records.js';
import { formatSetup, parseSetup, presets } from '../setup.js';

export const MODES = {
  daily: 'Daily',
  practice: 'Practice',
  duel: 'Duel',
  dodging: 'Dodging',
  guesser: 'Guess mine',
};
export type Mode = keyof typeof MODES;

export const opponentSchema = v.picklist(Object.keys(OPPONENTS) as OpponentName[]);

const schema = v.object({
  mode: v.picklist(Object.keys(MODES) as Mode[]),
  rules: v.pipe(
    v.string(),
    v.transform((text) => formatSetup(parseSetup(text))),
  ),
  opponent: opponentSchema,
});

export const settings = setting({
  key: 'kit/bulls/settings',
  label: 'Bulls and Cows settings',
  // Version 1 differs only in having no duel.
  codec: versioned('kit/bulls-settings', 2, schema, { 1: schema }),
  initial: { mode: 'daily', rules: formatSetup(presets.Classic), opponent: 'perfect' },
});

export function choose(change: Partial<typeof settings.value>): void {
  settings.value = { ...settings.peek(), ...change };
}

/** Deals the first duel and the first Guess mine, so that a reload keeps one that is not saved yet. */
export const firstSeed = setting({
  key: 'kit/bulls/seed',
  label: 'first deal',
  codec: versioned('kit/bulls-seed', 1, v.string()),
  initial: drawId(),
}).peek();

import { OPPONENTS, type OpponentName } from '@kit/bulls-solver/game';
import { batch, computed } from '@preact/signals';
import * as v from 'valibot';
import { versioned } from '../../shell/codec.js';
import { stored } from '../../shell/storage.js';
import { formatSetup, parseSetup, presets } from '../setup.js';

export const opponentSchema = v.picklist(Object.keys(OPPONENTS) as OpponentName[]);

/** Which game is on show. */
export const choiceSchema = v.object({
  mode: v.picklist(['daily', 'practice', 'duel', 'dodging', 'guesser']),
  rules: v.pipe(
    v.string(),
    v.transform((text) => formatSetup(parseSetup(text))),
  ),
});
const schema = v.object({ ...choiceSchema.entries, opponent: opponentSchema });

export type Choice = v.InferOutput<typeof choiceSchema>;
type Settings = v.InferOutput<typeof schema>;

const chosen = stored({
  key: 'kit/bulls/settings',
  label: 'Bulls and Cows settings',
  // Version 1 differs only in having no duel.
  codec: versioned('kit/bulls-settings', 2, schema, { 1: schema }),
  initial: { mode: 'daily', rules: formatSetup(presets.Classic), opponent: 'perfect' },
  tabs: 'apart',
});

const visited = stored({
  key: 'kit/bulls/visit',
  label: 'linked game',
  codec: versioned('kit/bulls-visit', 1, v.nullable(choiceSchema)),
  initial: null,
  tabs: 'private',
});

export const settings = computed<Settings>(() => ({ ...chosen.value, ...visited.value }));

/** Takes the player's own choice, and keeps it for next time. */
export function choose(change: Partial<Settings>): void {
  const { mode, rules } = { ...settings.peek(), ...change };
  batch(() => {
    chosen.value = { ...chosen.peek(), ...change };
    if (visited.peek()) visited.value = { mode, rules };
  });
}

/** Shows a game in this tab alone, and leaves the saved choice as it is. */
export function visit({ mode, rules }: Choice): void {
  visited.value = { mode, rules };
}

import * as v from 'valibot';
import { versioned } from '../../shell/codec.js';
import { stored } from '../../shell/storage.js';
import { formatSetup, parseSetup, presets } from '../setup.js';

const schema = v.object({
  mode: v.picklist(['daily', 'practice', 'dodging', 'guesser']),
  rules: v.pipe(
    v.string(),
    v.transform((text) => formatSetup(parseSetup(text))),
  ),
  opponent: v.picklist(['beginner', 'casual', 'steady', 'expert', 'perfect']),
});

export type Settings = v.InferOutput<typeof schema>;

export const settings = stored({
  key: 'kit/bulls/settings',
  label: 'Bulls and Cows settings',
  codec: versioned('kit/bulls-settings', 1, schema),
  initial: { mode: 'daily', rules: formatSetup(presets.Classic), opponent: 'perfect' },
});

export function choose(change: Partial<Settings>): void {
  settings.value = { ...settings.peek(), ...change };
}

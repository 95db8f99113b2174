import { countCodes } from '@kit/bulls-solver';
import { useSignal } from '@preact/signals';
import { CircleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { bindField, Choice, instead, Segmented } from '../../shell/controls.js';
import { closeDialog, Dialog } from '../../shell/dialog.js';
import { formatNumber } from '../../shell/words.js';
import {
  COUNTS,
  describeSetup,
  formatSetup,
  LENGTHS,
  MAX_CODES,
  nameSetup,
  presets,
  rulesOf,
} from '../setup.js';
import type { Setup } from '../setup.js';
import { currentGame } from '../state/current.js';
import { choose } from '../state/settings.js';

export function RulesDialog(): JSX.Element {
  const current = currentGame().setup;
  const chosen = useSignal(current);
  const setup = chosen.value;
  const codes = countCodes(rulesOf(setup));
  const isTooLarge = codes > MAX_CODES;
  const change = (fields: Partial<Setup>): Setup => (chosen.value = { ...setup, ...fields });
  const numbers = (label: string, key: 'length' | 'count', values: number[]): JSX.Element => (
    <div class="row spread">
      {label}
      <Segmented
        label={label}
        options={Object.fromEntries(values.map((value) => [value, `${value}`]))}
        value={`${setup[key]}`}
        onChange={(value) => change({ [key]: Number(value) })}
      />
    </div>
  );
  const flag = (label: string, key: 'repeats' | 'leadingZero' | 'places'): JSX.Element => (
    <Choice {...bindField(setup, key, change)}>{label}</Choice>
  );
  function play(): void {
    choose({ rules: formatSetup(setup) });
    closeDialog();
  }
  return (
    <Dialog title="Rules">
      <form class="stack" onSubmit={instead(play)}>
        <div class="presets" role="radiogroup" aria-label="Ready-made rules">
          {Object.entries(presets).map(([name, preset]) => (
            <Choice
              key={name}
              class=""
              group="preset"
              value={name === nameSetup(setup)}
              onChange={() => change(preset)}
            >
              <strong>{name}</strong>
              <span class="muted small">{describeSetup(preset)}</span>
            </Choice>
          ))}
        </div>
        <details class="own-rules" open={nameSetup(current) === 'Custom'}>
          <summary>Make your own</summary>
          <div class="stack">
            <div class="row spread">
              Symbols
              <Segmented
                label="Symbols"
                options={{ digits: 'Digits', colours: 'Colours' }}
                value={setup.kind}
                onChange={(kind) =>
                  change({ kind, count: kind === 'digits' ? 10 : 6, leadingZero: true })
                }
              />
            </div>
            {numbers('How many', 'count', COUNTS[setup.kind])}
            {numbers('Length', 'length', LENGTHS)}
            {flag('Repeats allowed', 'repeats')}
            {flag('A mark for each place', 'places')}
            {setup.kind === 'digits' && flag('May start with 0', 'leadingZero')}
          </div>
        </details>
        <footer class="stack decision">
          <p role="status" class={isTooLarge ? 'refusal' : 'muted small'}>
            {isTooLarge && <CircleAlert />}
            {formatNumber(codes)} codes.{' '}
            {isTooLarge
              ? `This page goes up to ${formatNumber(MAX_CODES)}.`
              : 'Each set of rules keeps its own games, daily puzzle and streak.'}
          </p>
          <button type="submit" class="primary" disabled={isTooLarge}>
            Play
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

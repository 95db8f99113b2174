import { countCodes } from '@kit/bulls-solver';
import { CircleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { closeDialog, Dialog } from '../../shell/dialog.js';
import { formatNumber } from '../../shell/numbers.js';
import { Checkbox, Segmented } from '../../shell/controls.js';
import {
  COUNTS,
  describeSetup,
  formatSetup,
  LENGTHS,
  MAX_CODES,
  nameSetup,
  presets,
  rulesOf,
  type Setup,
} from '../setup.js';
import { currentGame } from '../state/current.js';
import { choose } from '../state/settings.js';

export function RulesDialog(): JSX.Element {
  const current = currentGame().setup;
  const [setup, setSetup] = useState(current);
  const codes = countCodes(rulesOf(setup));
  const isTooLarge = codes > MAX_CODES;
  const change = (fields: Partial<Setup>): void => {
    setSetup({ ...setup, ...fields });
  };
  const numbers = (label: string, key: 'length' | 'count', values: number[]): JSX.Element => (
    <div class="row spread">
      {label}
      <Segmented
        label={label}
        options={Object.fromEntries(values.map((value) => [value, `${value}`]))}
        value={`${setup[key]}`}
        onChange={(value) => {
          change({ [key]: Number(value) });
        }}
      />
    </div>
  );
  const flag = (label: string, key: 'repeats' | 'leadingZero' | 'places'): JSX.Element => (
    <Checkbox
      checked={setup[key]}
      onChange={(checked) => {
        change({ [key]: checked });
      }}
    >
      {label}
    </Checkbox>
  );
  return (
    <Dialog title="Rules">
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          choose({ rules: formatSetup(setup) });
          closeDialog();
        }}
      >
        <div class="presets" role="radiogroup" aria-label="Ready-made rules">
          {Object.entries(presets).map(([name, preset]) => (
            <label key={name}>
              <input
                type="radio"
                name="preset"
                checked={name === nameSetup(setup)}
                onChange={() => {
                  setSetup(preset);
                }}
              />
              <strong>{name}</strong>
              <span class="muted small">{describeSetup(preset)}</span>
            </label>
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
                onChange={(kind) => {
                  change({ kind, count: kind === 'digits' ? 10 : 6, leadingZero: true });
                }}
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

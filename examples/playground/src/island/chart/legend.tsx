// Which runs and which kinds the chart draws.
import type { JSX } from 'preact';
import { describeError, notify } from '../../shell/notices.js';
import { isDark } from '../../shell/theme.js';
import { colourOf, type Kind } from '../kinds.js';
import { cards } from '../run/saved-runs.js';
import type { World } from '../run/state.js';
import { setView } from '../view.js';
import { compareWith } from './compare.js';

export function reportUnread(error: unknown): void {
  notify({ topic: 'island', text: `Could not read the run to compare. ${describeError(error)}` });
  setView({ versus: undefined });
}

export function RunLegend({ runs }: { readonly runs: readonly World[] }): JSX.Element {
  const others = cards.value.filter(({ run }) => run !== runs[0].run);
  return (
    <div class="row run-legend">
      <span class="solid">{runs[0].name}</span>
      <span class="dashed">
        <select
          aria-label="Compare with"
          value={runs.at(1)?.run ?? ''}
          onChange={({ currentTarget: { value } }) => {
            if (value) compareWith(value).catch(reportUnread);
            else setView({ versus: undefined, lines: runs[0].lesson?.plot ?? 'animals' });
          }}
        >
          <option value="">{runs.length > 1 ? 'No other run' : 'Compare with…'}</option>
          {others.length === 0 && <option disabled>Start another island first</option>}
          {others.map(({ run, name }) => (
            <option key={run} value={run}>
              {name}
            </option>
          ))}
        </select>
      </span>
    </div>
  );
}

interface KindLegendProps {
  readonly all: readonly Kind[];
  readonly drawn: readonly Kind[];
}

export function KindLegend({ all, drawn }: KindLegendProps): JSX.Element {
  function toggle(toggled: Kind): void {
    const kinds = all.filter((kind) => drawn.includes(kind) !== (kind === toggled));
    setView({ lines: kinds.map(({ name }) => name) });
  }
  return (
    <div class="kind-legend" role="group" aria-label="Lines to draw">
      {all.map((kind) => (
        <label
          key={kind.name}
          class="chip"
          title={kind.title}
          style={{ '--kind': colourOf(kind, isDark.value) }}
        >
          <input
            type="checkbox"
            aria-label={kind.title}
            checked={drawn.includes(kind)}
            onChange={() => {
              toggle(kind);
            }}
          />
          <span class="emoji" aria-hidden="true">
            {kind.emoji}
          </span>
        </label>
      ))}
    </div>
  );
}

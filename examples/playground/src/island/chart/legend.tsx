// Which runs and which kinds the chart draws.
import type { JSX } from 'preact';
import { Select } from '../../shell/controls.js';
import { describeError, notify } from '../../shell/notices.js';
import { isDark } from '../../shell/theme.js';
import { colourOf, type Kind } from '../kinds.js';
import { cards } from '../run/saved-runs.js';
import type { World } from '../run/state.js';
import { setView } from '../view.js';
import { compareWith } from './compare.js';
import { Emoji } from '../parts.js';

export function reportUnread(error: unknown): void {
  notify({ topic: 'island', text: `Could not read the run to compare. ${describeError(error)}` });
  setView({ versus: undefined });
}

export function RunLegend({ runs }: { readonly runs: readonly World[] }): JSX.Element {
  const others = cards.value.flatMap(({ run, name }) =>
    run === runs[0].run ? [] : [[run, name] as const],
  );
  return (
    <div class="row run-legend">
      <span class="solid">{runs[0].name}</span>
      <span class="dashed" hidden={others.length === 0}>
        <Select
          label="Compare with"
          options={{
            '': runs.length > 1 ? 'No other run' : 'Compare with…',
            ...Object.fromEntries(others),
          }}
          value={runs.at(1)?.run ?? ''}
          onChange={(id: string) => {
            if (id) compareWith(id).catch(reportUnread);
            else setView({ versus: undefined, lines: runs[0].lesson?.plot ?? 'animals' });
          }}
        />
      </span>
    </div>
  );
}

interface KindLegendProps {
  readonly all: readonly Kind[];
  readonly drawn: readonly Kind[];
}

export function KindLegend({ all, drawn }: KindLegendProps): JSX.Element {
  const asDrawn = (kind: Kind): Kind | undefined => drawn.find(({ name }) => name === kind.name);
  function toggle(toggled: Kind): void {
    const kinds = all.filter((kind) => Boolean(asDrawn(kind)) !== (kind === toggled));
    setView({ lines: kinds.map(({ name }) => name) });
  }
  return (
    <div class="kind-legend" role="group" aria-label="Lines to draw">
      {all.map((kind) => (
        <label
          key={kind.name}
          class="chip"
          title={kind.title}
          style={{ '--kind': colourOf(asDrawn(kind) ?? kind, isDark.value) }}
        >
          <input
            type="checkbox"
            aria-label={kind.title}
            checked={Boolean(asDrawn(kind))}
            onChange={() => {
              toggle(kind);
            }}
          />
          <Emoji emoji={kind.emoji} />
        </label>
      ))}
    </div>
  );
}

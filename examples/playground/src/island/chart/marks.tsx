import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatNumber } from '../../shell/words.js';
import { total } from '../kinds.js';
import { frame, type World } from '../run/state.js';

/** The interventions of one tick. The chart and the list below it show the same `number`. */
export interface Mark {
  readonly number: number;
  readonly tick: number;
  readonly labels: readonly string[];
}

export function marksOf(runs: readonly World[]): Mark[] {
  const labels = new Map<number, string[]>();
  runs.forEach(({ name, scenario, history }, i) => {
    for (const { tick, label = 'an intervention' } of scenario) {
      // Only the open run has a future.
      if (i > 0 && tick > history.lastTick) continue;
      labels.set(tick, [
        ...(labels.get(tick) ?? []),
        runs.length > 1 ? `${label} (${name})` : label,
      ]);
    }
  });
  return [...labels]
    .sort(([a], [b]) => a - b)
    .map(([tick, texts], i) => ({ number: i + 1, tick, labels: texts }));
}

export function Marks({ runs }: { readonly runs: readonly World[] }): JSX.Element | null {
  const marks = marksOf(runs);
  const now = Math.max(frame.value?.stats.tick ?? 0, runs.at(1)?.history.lastTick ?? 0);
  const past = marks.filter(({ tick }) => tick <= runs[0].history.lastTick).length;
  // A release that was planned, or repeated on another island, may have found less room.
  const unplaced = useMemo(() => {
    const rows = past > 0 ? [...runs[0].history.ticks({ points: 1 })] : [];
    return new Map(rows.map((stats) => [stats.tick, total(stats.unplaced ?? {})]));
  }, [runs, past]);
  if (marks.length === 0) return null;
  return (
    <ol class="marks" aria-label="Interventions">
      {marks.map(({ number, tick, labels }) => (
        <li key={tick} class={tick > now ? 'muted' : undefined}>
          <span class="badge">{number}</span> Tick {formatNumber(tick)}
          {tick > now && ', to come'}: {labels.join('; ')}
          {(unplaced.get(tick) ?? 0) > 0 &&
            `; there was no room for ${formatNumber(unplaced.get(tick) ?? 0)} of them`}
        </li>
      ))}
    </ol>
  );
}

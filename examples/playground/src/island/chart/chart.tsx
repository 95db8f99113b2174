import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Segmented } from '../../shell/controls.js';
import type { Kind } from '../kinds.js';
import type { World } from '../run/state.js';
import { loadVersus, versus } from '../run/versus.js';
import { setView, view } from '../view.js';
import { KindLegend, reportUnread, RunLegend } from './legend.js';
import { Lines } from './lines.js';
import { Marks } from './marks.js';
import { isDrawn, kindsOfBoth, RECENT_TICKS } from './table.js';

function titleOf(kinds: readonly Kind[]): string {
  const plants = kinds.filter(({ group }) => group === 'plants').length;
  if (plants === 0) return 'Population';
  return plants === kinds.length ? 'Plants, in kg' : 'Animals, kg of plants';
}

export function Chart({ world }: { readonly world: World }): JSX.Element {
  const [other, lines] = [versus.value, view.lines.value];
  const runs = useMemo(() => (other ? [world, other] : [world]), [world, other]);
  const all = useMemo(() => kindsOfBoth(runs), [runs]);
  const kinds = useMemo(() => all.filter((kind) => isDrawn(kind, lines)), [all, lines]);
  useEffect(() => {
    // A reload brings back the comparison.
    const id = view.versus.peek();
    if (id) loadVersus(id).catch(reportUnread);
  }, []);
  return (
    <section class="panel stack chart" aria-labelledby="chart-title">
      <div class="row">
        <h2 id="chart-title">{titleOf(kinds)}</h2>
        <Segmented
          label="Lines"
          options={{ animals: 'Animals', hunters: 'Hunters', grazers: 'Grazers', plants: 'Plants' }}
          value={Array.isArray(lines) ? undefined : lines}
          onChange={(group) => {
            setView({ lines: group });
          }}
        />
        <Segmented
          label="Scale"
          options={{ log: 'Log', linear: 'Linear' }}
          value={view.axis.value}
          onChange={(axis) => {
            setView({ axis });
          }}
        />
        <Segmented
          label="Ticks shown"
          options={{ all: 'Whole run', recent: `Last ${RECENT_TICKS}` }}
          value={view.span.value}
          onChange={(span) => {
            setView({ span });
          }}
        />
      </div>
      <RunLegend runs={runs} />
      <Lines runs={runs} kinds={kinds} />
      <KindLegend all={all} drawn={kinds} />
      <Marks runs={runs} />
    </section>
  );
}

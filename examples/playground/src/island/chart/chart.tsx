import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Segmented } from '../../shell/controls.js';
import { isAnimal, withDistinctHues, type Kind } from '../kinds.js';
import { currentWorld, frame, type World } from '../run/state.js';
import { setter, view } from '../view.js';
import { compared, loadCompared } from './compare.js';
import { KindLegend, reportUnread, RunLegend } from './legend.js';
import { Lines } from './lines.js';
import { Marks } from './marks.js';
import { isDrawn, kindsOfBoth, RECENT_TICKS } from './table.js';

/** Up to so many lines can each have a hue that is far from the others'. */
const FEW_LINES = 6;

function titleOf(kinds: readonly Kind[]): string {
  if (kinds.every(isAnimal)) return 'Population';
  return kinds.some(isAnimal) ? 'Animals, kg of plants' : 'Plants, in kg';
}

/** It opens by itself when the lesson has run to its end. */
function Answer({ lesson, config }: World): JSX.Element {
  const isOver = (frame.value?.stats.tick ?? 0) >= (config.stop.ticks ?? 0);
  return (
    <details class="answer" open={isOver || undefined}>
      <summary>The answer</summary>
      {lesson?.answer}
    </details>
  );
}

export function Chart(): JSX.Element {
  const [world, other, lines] = [currentWorld(), compared.value, view.lines.value];
  const runs = useMemo(() => (other ? [world, other] : [world]), [world, other]);
  const all = useMemo(() => kindsOfBoth(runs), [runs]);
  const kinds = useMemo(() => {
    const drawn = all.filter((kind) => isDrawn(kind, lines));
    return drawn.length <= FEW_LINES ? withDistinctHues(drawn) : drawn;
  }, [all, lines]);
  const measures = useMemo(() => world.measures.map((measure) => [measure]), [world]);
  useEffect(() => {
    // A reload brings back the comparison.
    const id = view.versus.peek();
    if (id) loadCompared(id).catch(reportUnread);
  }, []);
  return (
    <section class="panel chart" aria-labelledby="chart-title">
      <div class="row">
        <h2 id="chart-title">{titleOf(kinds)}</h2>
        <Segmented
          label="Lines"
          options={{ animals: 'Animals', hunters: 'Hunters', grazers: 'Grazers', plants: 'Plants' }}
          value={Array.isArray(lines) ? undefined : lines}
          onChange={setter('lines')}
        />
        <Segmented
          label="Scale"
          options={{ log: 'Log', linear: 'Linear' }}
          value={view.axis.value}
          onChange={setter('axis')}
        />
        <Segmented
          label="Ticks shown"
          options={{ all: 'Whole run', recent: `Last ${RECENT_TICKS}` }}
          value={view.span.value}
          onChange={setter('span')}
        />
      </div>
      <RunLegend runs={runs} />
      <div class="plots">
        {world.lesson && <p class="question">{world.lesson.question}</p>}
        <Lines runs={runs} kinds={kinds} title="Chart" log={view.axis.value === 'log'} />
        <KindLegend all={all} drawn={kinds} />
        {measures.map((line) => (
          <div key={line[0].name} class="measure">
            <h3>{line[0].title}</h3>
            <Lines runs={runs} kinds={line} title={line[0].title} log={false} />
          </div>
        ))}
        {world.lesson && <Answer key={world.run} {...world} />}
      </div>
      <Marks runs={runs} />
    </section>
  );
}

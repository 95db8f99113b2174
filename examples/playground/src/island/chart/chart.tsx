import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { bind, Choice, Segmented, Select } from '../../shell/controls.js';
import { isDark } from '../../shell/theme.js';
import { colourOf, isAnimal, withDistinctHues, type Kind } from '../kinds.js';
import { Emoji } from '../parts.js';
import { savedRuns } from '../run/saved-runs.js';
import { currentWorld, frame, type World } from '../run/state.js';
import { setView, view, type View } from '../view.js';
import { compared, compareWith, kindsOfBoth, loadCompared, reportUnread } from './compare.js';
import { RECENT_TICKS } from './layout.js';
import { Lines } from './lines.js';
import { Marks } from './marks.js';

function RunLegend({ runs }: { readonly runs: readonly World[] }): JSX.Element {
  const others = savedRuns.all.value.filter(({ key }) => key !== runs[0].run);
  const options = Object.fromEntries(others.map(({ key, data }) => [key, data.name]));
  function compare(id: string): void {
    if (id) compareWith(id).catch(reportUnread);
    else setView({ versus: undefined, lines: runs[0].lesson?.plot ?? 'animals' });
  }
  return (
    <div class="row run-legend">
      <span class="solid">{runs[0].name}</span>
      <span class="dashed" hidden={others.length === 0}>
        <Select
          label="Compare with"
          options={{ '': runs.length > 1 ? 'No other run' : 'Compare with…', ...options }}
          value={runs.at(1)?.run ?? ''}
          onChange={compare}
        />
      </span>
    </div>
  );
}

function KindLegend({ all, drawn }: { all: Kind[]; drawn: Kind[] }): JSX.Element {
  const isOn = (kind: Kind): boolean => drawn.some(({ name }) => name === kind.name);
  const toggle = (toggled: Kind) => (): void => {
    setView({
      lines: all.filter((kind) => isOn(kind) !== (kind === toggled)).map(({ name }) => name),
    });
  };
  return (
    <div class="kind-legend" role="group" aria-label="Lines to draw">
      {all.map((kind) => (
        <Choice
          key={kind.name}
          class="chip"
          aria-label={kind.title}
          value={isOn(kind)}
          onChange={toggle(kind)}
        >
          <Emoji
            emoji={kind.emoji}
            colour={colourOf(drawn.find(({ name }) => name === kind.name) ?? kind, isDark.value)}
          />
        </Choice>
      ))}
    </div>
  );
}

/** Up to so many lines can each have a hue that is far from the others'. */
const FEW_LINES = 6;
const GROUPS = { animals: 'Animals', hunters: 'Hunters', grazers: 'Grazers', plants: 'Plants' };
const SPANS = { all: 'Whole run', recent: `Last ${RECENT_TICKS}` };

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
  const all = kindsOfBoth(runs);
  const drawn = all.filter((kind) => isDrawn(kind, lines));
  const kinds = drawn.length <= FEW_LINES ? withDistinctHues(drawn) : drawn;
  useEffect(() => {
    // A reload brings back the comparison.
    const id = view.versus.peek();
    if (id) loadCompared(id).catch(reportUnread);
  }, []);
  return (
    <section class="panel chart" aria-labelledby="chart-title">
      <div class="row">
        <h2 id="chart-title">{titleOf(kinds)}</h2>
        <Segmented<string>
          label="Lines"
          options={GROUPS}
          value={Array.isArray(lines) ? '' : lines}
          onChange={(group) => (view.lines.value = group as keyof typeof GROUPS)}
        />
        <Segmented label="Scale" options={{ log: 'Log', linear: 'Linear' }} {...bind(view.axis)} />
        <Segmented label="Ticks shown" options={SPANS} {...bind(view.span)} />
      </div>
      <RunLegend runs={runs} />
      <div class="plots">
        {world.lesson && <p class="question">{world.lesson.question}</p>}
        <Lines runs={runs} kinds={kinds} title="Chart" log={view.axis.value === 'log'} />
        <KindLegend all={all} drawn={kinds} />
        {world.measures.map((line) => (
          <div key={line.name} class="measure">
            <h3>{line.title}</h3>
            <Lines runs={runs} kinds={[line]} title={line.title} />
          </div>
        ))}
        {world.lesson && <Answer key={world.run} {...world} />}
      </div>
      <Marks runs={runs} />
    </section>
  );
}

function isDrawn({ name, group }: Kind, lines: View['lines']): boolean {
  if (Array.isArray(lines)) return lines.includes(name);
  return lines === 'animals' ? group !== 'plants' : group === lines;
}

import type { Kind } from '../kinds.js';
import { world, type World } from '../run/state.js';
import { loadVersus } from '../run/versus.js';
import { setView } from '../view.js';
import { hasKind, kindsOfBoth } from './table.js';

/** Twice as many lines are drawn, and more could not be told apart. */
const FIRST_KINDS = 4;
const SAMPLE_POINTS = 200;

function meanOf({ history }: World, { name }: Kind, lastTick: number): number {
  const [ticks, amounts] = history.lines([name], { points: SAMPLE_POINTS });
  const shared = amounts.filter((_, row) => row === 0 || ticks[row] <= lastTick);
  return shared.reduce((sum, amount) => sum + amount) / shared.length;
}

/** The kinds whose means differ by the largest factor, over the ticks that both runs have. */
function mostDifferent(runs: readonly World[]): string[] {
  const lastTick = Math.min(...runs.map(({ history }) => history.lastTick));
  return kindsOfBoth(runs)
    .map((kind) => {
      const [a, b] = runs.map((run) => (hasKind(run, kind) ? meanOf(run, kind, lastTick) : 0));
      return { name: kind.name, gap: Math.abs(Math.log1p(a) - Math.log1p(b)) };
    })
    .sort((a, b) => b.gap - a.gap)
    .slice(0, FIRST_KINDS)
    .map(({ name }) => name);
}

/** Draws a kept run beside the open one, and picks the lines that show how they differ. */
export async function compareWith(id: string): Promise<void> {
  const other = await loadVersus(id);
  const own = world.peek();
  if (own) setView({ versus: id, lines: mostDifferent([own, other]), span: 'all' });
}

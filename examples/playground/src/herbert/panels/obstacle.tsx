import { englishMessages, explainVerdict, judge, type Level, type Rules } from '@kit/herbert-grid';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { squaresOf } from '../board/shapes.js';
import { puzzle } from '../state/library.js';
import { rules } from '../state/session.js';
import { Warnings } from '../parts/aside.js';

function findObstacle(level: Level, options: { readonly rules: Rules }): string | undefined {
  if (squaresOf(level, 'white').length === 0) return englishMessages['no-white-pad']();
  // A program that only turns can be given no advice but that on the level itself.
  return explainVerdict(judge(level, 'l', options), level, 'l', options).advice.at(0)?.message;
}

/** Says why the level cannot be won, if it cannot. */
export function Obstacle(): JSX.Element {
  const { level } = puzzle.value;
  const text = useMemo(() => findObstacle(level, { rules: rules.value }), [level, rules.value]);
  return <Warnings texts={text ? [text] : []} />;
}

import { createPosition, suggest, type Advice } from '@kit/bulls-solver';
import { compile, type Program } from '@kit/h-lang';
import { judge, type Verdict } from '@kit/herbert-grid';
import { getLevel } from '@kit/herbert-grid/levels';
import { resolveConfig, type IslandConfig } from '@kit/island-sim';

const program: Program = compile('s');
export const verdict: Verdict = judge(getLevel('challenge'), program);
export const advice: Advice = suggest(createPosition());
export const config: IslandConfig = resolveConfig({ width: 3 });

/** Each of these would pass if a library's types had decayed to `any`. */
export function misuse(): void {
  // @ts-expect-error A source is text.
  compile(1);
  // @ts-expect-error There are no such rules.
  judge(getLevel('challenge'), program, { rules: 'lax' });
  // @ts-expect-error There is no such strategy.
  suggest(createPosition(), { strategy: 'psychic' });
  // @ts-expect-error A width is a number.
  resolveConfig({ width: 'wide' });
}

import type { JSX } from 'preact';
import { Choice } from '../../shell/controls.js';
import { isDark } from '../../shell/theme.js';
import { amountOf, colourOf, formatAmount, formatShort, type Kind } from '../kinds.js';
import { Emoji } from '../parts.js';
import { layer, type Frame } from '../run/state.js';
import { GROUND, setView, view, WILDLIFE } from '../view.js';

/** Shows a layer, and makes sure that the chart has its line. */
function choose(name: string, kind?: Kind): void {
  const lines = view.lines.peek();
  if (Array.isArray(lines)) {
    setView({ layer: name, lines: kind && !lines.includes(name) ? [...lines, name] : lines });
    return;
  }
  const group =
    (kind?.group !== 'measures' && kind?.group) || (lines === 'plants' ? 'animals' : lines);
  setView({ layer: name, lines: lines === 'animals' && group !== 'plants' ? lines : group });
}

function describe(kind: Kind, amount: number): string {
  if (amount === 0) return 'none';
  const tonnes = kind.group === 'plants' && amount >= 1000;
  return tonnes ? `${formatShort(amount / 1000)} t` : formatAmount(kind, amount);
}

/** The map's layers, which double as the count of each species. */
export function Layers({ world, stats }: Frame): JSX.Element {
  const chip = (
    { name, emoji, title }: Pick<Kind, 'name' | 'emoji' | 'title'>,
    detail: string,
    kind?: Kind,
  ): JSX.Element => (
    <Choice
      key={name}
      class={detail === 'none' ? 'chip gone' : 'chip'}
      group="layer"
      aria-label={title}
      aria-describedby={`amount-${name}`}
      value={layer.value === name}
      onChange={choose.bind(null, name, kind)}
    >
      <Emoji emoji={emoji} colour={kind && colourOf(kind, isDark.value)} />
      <span class="name">{title}</span>
      <span class="detail" id={`amount-${name}`}>
        {detail}
      </span>
    </Choice>
  );
  const columns = Math.ceil((world.kinds.length + 2) / 2);
  return (
    <div class="layers" role="radiogroup" aria-label="Map layer" style={{ '--columns': columns }}>
      {chip({ name: WILDLIFE, emoji: '🏝️', title: 'Wildlife' }, 'all kinds')}
      {chip({ name: GROUND, emoji: '⛰️', title: 'Terrain' }, 'land only')}
      {world.kinds.map((kind) => chip(kind, describe(kind, amountOf(kind, stats)), kind))}
    </div>
  );
}

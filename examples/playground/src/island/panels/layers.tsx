import type { JSX } from 'preact';
import { isDark } from '../../shell/theme.js';
import { amountOf, colourOf, type Kind } from '../kinds.js';
import { formatAmount, formatShort } from '../numbers.js';
import { layer, type Frame } from '../run/state.js';
import { GROUND, setView, view, WILDLIFE } from '../view.js';
import { Emoji } from '../parts.js';

interface ChipProps {
  readonly name: string;
  readonly emoji: string;
  readonly title: string;
  readonly detail: string;
  readonly kind?: Kind;
  readonly gone?: boolean;
}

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

function Chip({ name, emoji, title, detail, kind, gone }: ChipProps): JSX.Element {
  return (
    <label
      class={gone ? 'chip gone' : 'chip'}
      style={kind && { '--kind': colourOf(kind, isDark.value) }}
    >
      <input
        type="radio"
        name="layer"
        aria-label={title}
        aria-describedby={`amount-${name}`}
        checked={layer.value === name}
        onChange={() => {
          choose(name, kind);
        }}
      />
      <Emoji emoji={emoji} />
      <span class="name">{title}</span>
      <span class="detail" id={`amount-${name}`}>
        {detail}
      </span>
    </label>
  );
}

function describe(kind: Kind, amount: number): string {
  if (amount === 0) return 'none';
  const tonnes = kind.group === 'plants' && amount >= 1000;
  return tonnes ? `${formatShort(amount / 1000)} t` : formatAmount(kind, amount);
}

/** The map's layers, which double as the count of each species. */
export function Layers({ world, stats }: Frame): JSX.Element {
  const columns = Math.ceil((world.kinds.length + 2) / 2);
  return (
    <div class="layers" role="radiogroup" aria-label="Map layer" style={{ '--columns': columns }}>
      <Chip name={WILDLIFE} emoji="🏝️" title="Wildlife" detail="all kinds" />
      <Chip name={GROUND} emoji="⛰️" title="Terrain" detail="land only" />
      {world.kinds.map((kind) => {
        const { name, emoji, title } = kind;
        const amount = amountOf(kind, stats);
        const detail = describe(kind, amount);
        return <Chip key={name} {...{ name, emoji, title, detail, kind }} gone={amount === 0} />;
      })}
    </div>
  );
}

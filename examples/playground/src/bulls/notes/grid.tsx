import type { NotesCheck } from '@kit/bulls-solver/coach';
import { toggleNote } from '@kit/bulls-solver/game';
import { useSignal } from '@preact/signals';
import { Pin, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { instead } from '../../shell/controls.js';
import { ARROWS, cellNear } from '../../shell/geometry.js';
import { Face, noteOn } from '../parts/code.js';
import type { Session } from '../state/session.js';
import { hasMark, isRuledOut, markOf, placeOf, type Tool } from './marks.js';

interface GridProps {
  readonly session: Session;
  readonly tool: Tool;
  readonly check: NotesCheck | undefined;
}

/** A column for each symbol and a row for each place. It is one tab stop; arrows move within it. */
export function Grid({ session, tool, check }: GridProps): JSX.Element {
  const { rules, notes } = session.game;
  const active = useSignal(0);
  const width = rules.symbols.length;

  function walk(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const cells = [...(event.currentTarget as Element).querySelectorAll('button')];
    const from = cells.indexOf(event.target as HTMLButtonElement);
    const to = { x: (from % width) + step.x, y: from / width + step.y };
    const { x, y } = cellNear(to, { width, height: rules.length + 1 });
    cells[y * width + x].focus();
  }

  function cell(symbol: string, column: number, place: number): JSX.Element {
    const index = place * width + column;
    const [isCrossed, isPinned] = (['cross', 'pin'] as const).map((each) =>
      hasMark(notes, markOf(each, symbol, place)),
    );
    const verdict = check?.verdicts.find(
      ({ mark }) => mark.symbol === symbol && placeOf(mark) === place,
    )?.verdict;
    const toggle = (used: Tool) => (): void => {
      session.update((game) => toggleNote(game, markOf(used, symbol, place)));
    };
    const where = place === 0 ? 'the secret' : `place ${place}`;
    const isDull = place > 0 && isRuledOut(notes, symbol, place, rules);
    return (
      <td key={symbol}>
        <button
          type="button"
          class={isPinned ? 'pinned' : isDull ? 'dull' : undefined}
          data-note={place === 0 ? noteOn(notes, symbol) : undefined}
          data-verdict={verdict}
          aria-label={`${symbol} in ${where}${isCrossed ? ': crossed out' : isPinned ? ': pinned' : ''}`}
          tabIndex={index === active.value ? 0 : -1}
          onFocus={() => (active.value = index)}
          onClick={toggle(tool)}
          onContextMenu={instead(toggle(tool === 'pin' ? 'cross' : 'pin'))}
        >
          {place === 0 ? <Face symbol={symbol} /> : isPinned ? <Pin /> : isCrossed && <X />}
        </button>
      </td>
    );
  }

  return (
    <table class="note-grid" role="grid" aria-label="Notes" onKeyDown={walk}>
      <tbody>
        {['Any', '1st', '2nd', '3rd', '4th', '5th', '6th']
          .slice(0, rules.length + 1)
          .map((name, place) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {rules.symbols.map((symbol, column) => cell(symbol, column, place))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}

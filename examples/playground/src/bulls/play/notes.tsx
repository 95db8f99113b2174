import type { Rules } from '@kit/bulls-solver';
import type { Mark, NotesCheck } from '@kit/bulls-solver/coach';
import { setNotes, toggleNote } from '@kit/bulls-solver/game';
import { CircleCheck, CircleQuestionMark, CircleX, Eraser, Pin, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Segmented } from '../../shell/segmented.js';
import { coach, useAnswer } from '../coach/client.js';
import { Face, noteOn } from '../parts/code.js';
import type { Table } from '../state/table.js';
import { count } from '../words.js';
import './notes.css';

type Tool = 'cross' | 'pin';

/** The mark of a tool on a symbol: in one place, or with place 0 anywhere. */
function markOf(tool: Tool, symbol: string, place: number): Mark {
  if (place === 0) return { kind: tool === 'pin' ? 'in' : 'out', symbol };
  return { kind: tool === 'pin' ? 'at' : 'not-at', symbol, place };
}

const placeOf = (mark: Mark): number => ('place' in mark ? mark.place : 0);

export function hasMark(notes: readonly Mark[], mark: Mark): boolean {
  return notes.some(
    (note) =>
      note.kind === mark.kind && note.symbol === mark.symbol && placeOf(note) === placeOf(mark),
  );
}

/** Whether other notes already rule a symbol out of a place. */
function isRuledOut(notes: readonly Mark[], symbol: string, place: number, rules: Rules): boolean {
  return notes.some((note) => {
    if (note.kind !== 'at') return note.kind === 'out' && note.symbol === symbol;
    return note.place === place ? note.symbol !== symbol : note.symbol === symbol && !rules.repeats;
  });
}

export function Notes({ table }: { readonly table: Table }): JSX.Element {
  const { rules, history, notes } = table.game.value;
  const [tool, setTool] = useState<Tool>('cross');
  // A check is of the notes as they were: any change puts it away.
  const state = JSON.stringify([history, notes]);
  const [checked, setChecked] = useState<string>();
  const check = useAnswer(
    () => (checked === state ? coach.checkNotes({ rules, history }, notes) : undefined),
    [state, checked === state],
  );
  return (
    <div class="notes">
      <Grid table={table} tool={tool} check={check} />
      <div class="row">
        <Segmented
          label="What a press does"
          options={{ cross: 'Cross out', pin: 'Pin' }}
          value={tool}
          onChange={setTool}
        />
        <button
          type="button"
          onClick={() => {
            setChecked(state);
          }}
        >
          Check
        </button>
        <button
          type="button"
          class="icon"
          aria-label="Clear the notes"
          title="Clear the notes"
          aria-disabled={notes.length === 0}
          onClick={() => {
            table.update((game) => setNotes(game, []));
          }}
        >
          <Eraser />
        </button>
      </div>
      <div class="verdicts" role="status" aria-label="Check" tabIndex={check && 0}>
        {check && <Verdicts check={check} />}
      </div>
    </div>
  );
}

const STEPS: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface GridProps {
  readonly table: Table;
  readonly tool: Tool;
  readonly check: NotesCheck | undefined;
}

/** A column for each symbol and a row for each place. It is one tab stop; arrows move within it. */
function Grid({ table, tool, check }: GridProps): JSX.Element {
  const { rules, notes } = table.game.value;
  const [active, setActive] = useState(0);
  const width = rules.symbols.length;

  function walk(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const cells = [...(event.currentTarget as Element).querySelectorAll('button')];
    const from = cells.indexOf(event.target as HTMLButtonElement);
    const column = Math.max(0, Math.min(width - 1, (from % width) + step[0]));
    const row = Math.max(0, Math.min(rules.length, Math.floor(from / width) + step[1]));
    cells[row * width + column].focus();
  }

  function cell(symbol: string, column: number, place: number): JSX.Element {
    const index = place * width + column;
    const [isCrossed, isPinned] = (['cross', 'pin'] as const).map((each) =>
      hasMark(notes, markOf(each, symbol, place)),
    );
    const verdict = check?.verdicts.find(
      ({ mark }) => mark.symbol === symbol && placeOf(mark) === place,
    )?.verdict;
    const toggle = (used: Tool): void => {
      table.update((game) => toggleNote(game, markOf(used, symbol, place)));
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
          tabIndex={index === active ? 0 : -1}
          onFocus={() => {
            setActive(index);
          }}
          onClick={() => {
            toggle(tool);
          }}
          onContextMenu={(event) => {
            event.preventDefault();
            toggle(tool === 'pin' ? 'cross' : 'pin');
          }}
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

function Verdicts({ check }: { readonly check: NotesCheck }): JSX.Element {
  const { verdicts, missed, remaining } = check;
  const [wrong, unproven, proven] = (['wrong', 'unproven', 'proven'] as const).map((kind) =>
    verdicts.filter(({ verdict }) => verdict === kind),
  );
  const tally =
    verdicts.length === 0
      ? 'You have no notes yet.'
      : `The replies prove ${proven.length} of your ${count(verdicts.length, 'note')}.`;
  return (
    <>
      {[...wrong, ...unproven].map(({ verdict, text }) => (
        <p key={text} class={verdict}>
          {verdict === 'wrong' ? <CircleX /> : <CircleQuestionMark />} {text}
        </p>
      ))}
      {remaining === 0 && wrong.length === 0 && (
        <p class="wrong">
          <CircleX /> These notes cannot all be true together.
        </p>
      )}
      <p class="proven">
        <CircleCheck /> {tally}{' '}
        {missed.length > 0
          ? `There ${missed.length > 1 ? 'are' : 'is'} ${count(missed.length, 'more fact')} to find.`
          : 'Nothing else is certain.'}
      </p>
    </>
  );
}

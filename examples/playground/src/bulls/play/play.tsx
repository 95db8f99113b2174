import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { RivalTurn } from '../duel/rival.js';
import { Terms } from '../duel/terms.js';
import { ReviewPanel } from '../review/review.js';
import { DailyTable } from '../state/daily.js';
import { DuelTable } from '../state/duel.js';
import type { Table } from '../state/table.js';
import { Board } from './board.js';
import { Recorded } from './daily.js';
import { Heading } from './heading.js';
import { Playing } from './playing.js';
import { Result } from './result.js';
import './play.css';

/** A game in which the player guesses. */
export function Play({ table }: { readonly table: Table }): JSX.Element {
  const wasPlaying = useRef(false);
  if (table instanceof DailyTable && table.recorded) {
    return <Recorded table={table} result={table.recorded} />;
  }
  const sheet = (
    <div class="sheet">
      <Heading table={table} />
      {table instanceof DuelTable ? (
        <Board table={table} under={(index) => <RivalTurn table={table} index={index} />}>
          <Terms table={table} />
        </Board>
      ) : (
        <Board table={table} />
      )}
    </div>
  );
  if (table.isPlaying) {
    wasPlaying.current = true;
    return <Playing table={table}>{sheet}</Playing>;
  }
  return (
    <div class="columns">
      <section class="panel table" aria-label="Game">
        {sheet}
        <Result table={table} isFresh={wasPlaying.current} />
      </section>
      <ReviewPanel game={table.game} />
    </div>
  );
}

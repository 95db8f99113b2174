import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { RivalTurn } from '../duel/rival.js';
import { Terms } from '../duel/terms.js';
import { ReviewPanel } from '../review/review.js';
import type { Session } from '../state/session.js';
import { Board } from './board.js';
import { Heading } from './heading.js';
import { Playing } from './playing.js';
import { Result } from './result.js';
import './play.css';

/** A game in which the player guesses. */
export function Play({ session }: { readonly session: Session }): JSX.Element {
  const wasPlaying = useRef(false);
  const { duel, isPlaying } = session;
  const sheet = (
    <div class="sheet">
      <Heading session={session} />
      {duel ? (
        <Board
          session={session}
          under={(index) => <RivalTurn side={duel.sides[1]} index={index} />}
        >
          <Terms session={session} duel={duel} />
        </Board>
      ) : (
        <Board session={session} />
      )}
    </div>
  );
  if (isPlaying) {
    wasPlaying.current = true;
    return <Playing session={session}>{sheet}</Playing>;
  }
  return (
    <div class="columns">
      <section class="panel table" aria-label="Game">
        {sheet}
        <Result session={session} isFresh={wasPlaying.current} />
      </section>
      <ReviewPanel game={session.game} />
    </div>
  );
}

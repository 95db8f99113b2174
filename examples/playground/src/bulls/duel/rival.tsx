import type { Duel } from '@kit/bulls-solver/game';
import type { JSX } from 'preact';
import { formatNumber } from '../../shell/numbers.js';
import { useAnswer, waiting } from '../coach/client.js';
import { Code, Score } from '../parts/code.js';
import { capitalize, describeReply } from '../words.js';
import './duel.css';

interface RivalTurnProps {
  readonly side: Duel['sides'][1];
  /** The round, counted from 0. */
  readonly index: number;
}

/** The opponent's guess in one round, and how near it has come. */
export function RivalTurn({ side: { opponent, game }, index }: RivalTurnProps): JSX.Element {
  const { rules } = game;
  const history = game.history.slice(0, index + 1);
  const turn = history.at(index);
  const left = useAnswer(
    turn !== undefined && ((coach) => coach.countCandidates({ rules, history })),
    [history],
  );
  const isWin = turn?.reply.bulls === rules.length;
  return (
    <p class={isWin ? 'rival cracked' : 'rival'} aria-live="polite">
      {capitalize(opponent ?? '')}
      {turn ? (
        <>
          <Code code={turn.guess} rules={rules} inline />
          <span title={describeReply(turn.reply)}>
            <Score reply={turn.reply} length={rules.length} />
          </span>
          <span>{isWin ? 'cracked it' : left !== undefined && `${formatNumber(left)} left`}</span>
        </>
      ) : (
        <span>{waiting('Thinking…')}</span>
      )}
    </p>
  );
}

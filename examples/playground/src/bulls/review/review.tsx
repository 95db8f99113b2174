import type { Rules } from '@kit/bulls-solver';
import type { MoveReview } from '@kit/bulls-solver/coach';
import type { Game } from '@kit/bulls-solver/game';
import { ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { count, formatNumber } from '../../shell/numbers.js';
import { positionOf, useAnswer, waiting } from '../coach/client.js';
import type { Report } from '../coach/worker.js';
import { Code } from '../parts/code.js';
import { Figures } from '../parts/figures.js';
import { Prose } from '../parts/prose.js';
import { SplitChart } from './chart.js';
import './review.css';

export function ReviewPanel({ game }: { readonly game: Game }): JSX.Element {
  const secret = game.mode === 'dodging' ? null : game.secret;
  const report = useAnswer(
    (coach) => coach.report(positionOf(game), secret),
    [game.history, secret],
  );
  return (
    <section class="panel stack review" aria-labelledby="review">
      <h2 id="review">Review</h2>
      {!report ? (
        <p class="muted">{waiting('Going over your moves…')}</p>
      ) : report.moves.length === 0 ? (
        <p class="muted">There are no guesses to review.</p>
      ) : (
        <Findings report={report} game={game} />
      )}
    </section>
  );
}

function Findings({ report, game }: { report: Report; game: Game }): JSX.Element {
  const { moves, skill, luck, lost, exact, solverGuesses, shortlists } = report;
  // The move with the most to learn from starts open. All openings are much alike.
  const lesson = moves.reduce(
    (worst, move) => (move.lost > worst.lost ? move : worst),
    moves.at(1) ?? moves[0],
  );
  return (
    <>
      <Figures
        of={{
          Skill: skill ?? '–',
          Luck: luck,
          'Guesses lost': `${exact ? '' : '≈ '}${lost.toFixed(2)}`,
          ...(solverGuesses !== null && { 'Solver takes': solverGuesses }),
        }}
      />
      <div class="moves" style={{ '--length': game.rules.length }}>
        <div class="move-row legend" aria-hidden="true">
          <span />
          <span>Guess</span>
          <span class="left">Left</span>
          <span>Skill</span>
          <span>Luck</span>
        </div>
        {moves.map((move, index) => (
          <Move
            key={index}
            move={move}
            rules={game.rules}
            shortlist={shortlists[index]}
            hints={game.hints[index]}
            isOpen={move === lesson}
          />
        ))}
      </div>
      <p class="muted small">
        Skill is 100 for a best move and 0 for one that wastes a whole guess. Luck is 50 for an
        average reply{game.mode === 'dodging' && ', and this host leaves you little'}.
        {!exact && ' Figures with ≈ are estimates.'}
      </p>
    </>
  );
}

interface MoveProps {
  readonly move: MoveReview;
  readonly rules: Rules;
  readonly shortlist: readonly string[];
  readonly hints: number;
  readonly isOpen: boolean;
}

function Move({ move, rules, shortlist, hints, isOpen }: MoveProps): JSX.Element {
  const { turn, guess, reply, before, remaining, skill, luck, exact, remarks } = move;
  const isWin = reply.bulls === rules.length;
  return (
    <details class="move" open={isOpen}>
      <summary class="move-row">
        <span class="number">{turn}</span>
        <Code code={guess} rules={rules} inline />
        <span class="left">
          {isWin ? 'Won' : formatNumber(remaining)}
          {!isWin && <span class="visually-hidden"> left</span>}
        </span>
        <Meter name="skill" value={skill} isEstimate={!exact} />
        <Meter name="luck" value={luck} />
        <ChevronDown />
      </summary>
      <div class="stack">
        <p>
          {remarks.map((remark, index) => (
            <span key={remark.kind} class={index === 0 ? 'verdict' : undefined}>
              <Prose message={remark} rules={rules} />{' '}
            </span>
          ))}
          {hints > 0 && `You took ${count(hints, 'hint')}.`}
        </p>
        <p class="muted small">
          How {count(before, 'candidate')} would reply. The marked row is what you got.
        </p>
        <SplitChart
          name="Yours"
          split={move.split}
          better={move.lost > 0 ? move.bestSplit : undefined}
          given={reply}
          rules={rules}
        />
        {shortlist.length > 1 && (
          <p class="row small shortlist">
            <span class="muted">They were</span>
            {shortlist.map((code) => (
              <Code key={code} code={code} rules={rules} inline />
            ))}
          </p>
        )}
      </div>
    </details>
  );
}

interface MeterProps {
  readonly name: 'skill' | 'luck';
  readonly value: number;
  readonly isEstimate?: boolean;
}

function Meter({ name, value, isEstimate }: MeterProps): JSX.Element {
  return (
    <span class={`meter ${name}`} style={{ '--value': `${value}%` }}>
      <span class="visually-hidden">{name} </span>
      {isEstimate && '≈'}
      {value}
    </span>
  );
}

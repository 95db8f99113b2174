import type { Game } from '@kit/bulls-solver/game';
import { ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { Figures } from '../../shell/controls.js';
import { count, formatNumber } from '../../shell/words.js';
import { positionOf, useAnswer, waiting } from '../coach/client.js';
import type { Report } from '../coach/worker.js';
import { Code, Prose } from '../parts/code.js';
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
      {!report && <p class="muted">{waiting('Going over your moves…')}</p>}
      {report?.moves.length === 0 && <p class="muted">There are no guesses to review.</p>}
      {report && report.moves.length > 0 && <Findings report={report} game={game} />}
    </section>
  );
}

function Findings({ report, game }: { report: Report; game: Game }): JSX.Element {
  const { moves, skill, luck, lost, exact, solverGuesses } = report;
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
        {moves.map((move) => (
          <Move key={move.turn} move={move} game={game} isOpen={move === lesson} />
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

function Move(props: { move: Report['moves'][number]; game: Game; isOpen: boolean }): JSX.Element {
  const { move, game, isOpen } = props;
  const { turn, guess, reply, before, remaining, exact, remarks, shortlist } = move;
  const [rules, hints] = [game.rules, game.hints[turn - 1]];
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
        {(['skill', 'luck'] as const).map((name) => (
          <span key={name} class={`meter ${name}`} style={{ '--value': `${move[name]}%` }}>
            <span class="visually-hidden">{name} </span>
            {name === 'skill' && !exact && '≈'}
            {move[name]}
          </span>
        ))}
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

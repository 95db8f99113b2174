// `bulls play --duel`: you against an opponent, or against a friend at the same keyboard.
import { countCandidates } from '@kit/bulls-solver';
import { review } from '@kit/bulls-solver/coach';
import { playDuel, playOpponent, type Duel, type DuelSide } from '@kit/bulls-solver/game';
import { colors, plural, type Dialogue } from '@kit/terminal';
import { describeRules, drawReview, drawTurns } from '../draw.js';
import { showReply, withNotation } from '../notation.js';
import { askPlayer, type Step } from './answers.js';

export async function stepDuel(dialogue: Dialogue, duel: Duel): Promise<Step<Duel>> {
  const side = duel.next ?? 0;
  const { opponent, game } = duel.sides[side];
  if (opponent) return moveOpponent(duel, side);
  const who = isBetweenPlayers(duel) ? `${nameOf(duel, side)}. ` : '';
  const step = await askPlayer(dialogue, game, who);
  return step && { game: playDuel(duel, step.game), lines: step.lines };
}

/** Reviews a duel that is over, and gives its fields for `--json`. */
export function endDuel(dialogue: Dialogue, duel: Duel): object {
  const { status, winner } = duel;
  const isOver = status !== 'playing';
  if (isOver) dialogue.say('', ...drawEnding(duel));
  if (winner !== null && duel.sides[winner].opponent) process.exitCode = 1;
  const sides = duel.sides.map(({ opponent, game }) => ({
    opponent,
    secret: isOver ? game.secret : null,
    history: game.history,
  }));
  return { mode: 'duel', winner, sides };
}

function moveOpponent(before: Duel, side: 0 | 1): Step<Duel> {
  const duel = playOpponent(before);
  const { game } = duel.sides[side];
  const { guess, reply } = game.history[game.history.length - 1];
  const left =
    game.status === 'won' ? 'found it' : `${plural(countCandidates(game), 'secret')} left`;
  return {
    game: duel,
    lines: [`   ${nameOf(duel, side)}: ${guess}  ${showReply(reply)}  ${colors.dim(left)}`],
  };
}

function isBetweenPlayers({ sides }: Duel): boolean {
  return sides.every(({ opponent }) => opponent === null);
}

function nameOf(duel: Duel, side: number): string {
  const { opponent } = duel.sides[side];
  if (opponent) return `The ${opponent} opponent`;
  return isBetweenPlayers(duel) ? `Player ${side + 1}` : 'You';
}

export function drawDuelOpening(duel: Duel): string[] {
  const { sides } = duel;
  const computer = sides.find(({ opponent }) => opponent !== null);
  const turnsOf = ({ game }: DuelSide, side: number): string[] =>
    game.history.length > 0 ? [`${nameOf(duel, side)}:`, ...drawTurns(game)] : [];
  return [
    `${colors.bold('Duel')}: ${describeRules(sides[0].game.rules)}.`,
    computer
      ? `Your secret is ${colors.bold(computer.game.secret)}. The ${computer.opponent ?? ''} opponent sees only its replies.`
      : 'Each player looks for a secret of their own.',
    colors.dim('Both sides get as many guesses. Type a guess, or hint, notes or help.'),
    '',
    ...sides.flatMap(turnsOf),
  ];
}

function drawEnding(duel: Duel): string[] {
  const { winner, sides } = duel;
  const verdict = winner === null ? 'It is a draw.' : `${nameOf(duel, winner)} won.`;
  const reviewOf = ({ opponent, game }: DuelSide, side: number): string[] => {
    if (opponent) return [];
    const heading = `${nameOf(duel, side)} looked for ${colors.bold(game.secret)}.`;
    return ['', heading, ...drawReview(review(withNotation(game)))];
  };
  return [colors.bold(verdict), ...sides.flatMap(reviewOf)];
}

// `bulls play --duel`: you against an opponent, or against a friend at the same keyboard.
import { resolve } from 'node:path';
import { countCandidates } from '@kit/bulls-solver';
import { ALL_BOOKS } from '@kit/bulls-solver/books';
import { review } from '@kit/bulls-solver/coach';
import { playDuel, playOpponent, type Duel, type DuelSide } from '@kit/bulls-solver/game';
import { colors, plural, printable, type Dialogue } from '@kit/terminal';
import { openDialogue } from '../dialogue.js';
import { describeRules, drawReview, drawTurns } from '../draw.js';
import { printResult } from '../json.js';
import { showReply, withNotation } from '../notation.js';
import { respond } from './answers.js';
import { nextGuessLabel } from './draw.js';
import { DUEL_FILE, openGame, PLAYED_ELSEWHERE, saveGame } from './saved-game.js';

interface Step {
  readonly duel: Duel;
  readonly lines: readonly string[];
}

export async function runDuel(fresh: Duel, flags: { save?: string; json?: true }): Promise<void> {
  const path = flags.save && resolve(flags.save);
  const opened = path ? await openGame(path, DUEL_FILE, fresh) : fresh;
  const dialogue = openDialogue(flags.json);
  if (opened !== fresh && flags.save) {
    dialogue.say(`${printable(flags.save)} holds this duel. For a new one, name another file.`);
  }
  const duel = await converse(dialogue, opened, path).finally(dialogue.close);
  const { status, winner, seed, sides } = duel;
  const isOver = status !== 'playing';
  if (isOver) dialogue.say('', ...drawEnding(duel));
  else dialogue.say(path ? `The duel is saved in ${printable(path)}.` : 'Stopped.');
  if (winner !== null && sides[winner].opponent) process.exitCode = 1;
  if (!flags.json) return;
  printResult({
    status,
    mode: 'duel',
    seed,
    winner,
    sides: sides.map(({ opponent, game }) => ({
      opponent,
      secret: isOver ? game.secret : null,
      history: game.history,
    })),
  });
}

async function converse(dialogue: Dialogue, duel: Duel, path?: string): Promise<Duel> {
  dialogue.say(...drawOpening(duel));
  while (duel.next !== null) {
    const side = duel.next;
    const step = duel.sides[side].opponent
      ? moveOpponent(duel, side)
      : await askPlayer(dialogue, duel, side);
    if (!step) break;
    // Saved before it is shown, so that no reply can be had for free.
    duel = path ? await saveGame(path, DUEL_FILE, duel, step.duel) : step.duel;
    if (duel === step.duel) dialogue.say(...step.lines);
    else dialogue.say(PLAYED_ELSEWHERE, '', ...drawOpening(duel));
  }
  return duel;
}

function moveOpponent(before: Duel, side: 0 | 1): Step {
  const duel = playOpponent(before, { books: ALL_BOOKS });
  const { game } = duel.sides[side];
  const { guess, reply } = game.history[game.history.length - 1];
  const left =
    game.status === 'won' ? 'found it' : `${plural(countCandidates(game), 'secret')} left`;
  return {
    duel,
    lines: [`   ${nameOf(duel, side)}: ${guess}  ${showReply(reply)}  ${colors.dim(left)}`],
  };
}

async function askPlayer(dialogue: Dialogue, duel: Duel, side: 0 | 1): Promise<Step | null> {
  const { game } = duel.sides[side];
  const who = isBetweenPlayers(duel) ? `${nameOf(duel, side)}. ` : '';
  const step = await dialogue.ask(who + nextGuessLabel(game), (answer) => respond(game, answer));
  return step ? { duel: playDuel(duel, step.game), lines: step.lines } : null;
}

function isBetweenPlayers({ sides }: Duel): boolean {
  return sides.every(({ opponent }) => opponent === null);
}

function nameOf(duel: Duel, side: number): string {
  const { opponent } = duel.sides[side];
  if (opponent) return `The ${opponent} opponent`;
  return isBetweenPlayers(duel) ? `Player ${side + 1}` : 'You';
}

function drawOpening(duel: Duel): string[] {
  const { seed, sides } = duel;
  const computer = sides.find(({ opponent }) => opponent !== null);
  const turnsOf = ({ game }: DuelSide, side: number): string[] =>
    game.history.length > 0 ? [`${nameOf(duel, side)}:`, ...drawTurns(game)] : [];
  return [
    `${colors.bold('Duel')}${colors.dim(` (seed ${printable(seed)})`)}: ${describeRules(sides[0].game.rules)}.`,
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
    return ['', heading, ...drawReview(review(withNotation(game), { books: ALL_BOOKS }))];
  };
  return [colors.bold(verdict), ...sides.flatMap(reviewOf)];
}

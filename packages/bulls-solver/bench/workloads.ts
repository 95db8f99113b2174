import {
  addTurn,
  countCandidates,
  createPosition,
  listCandidates,
  splitCandidates,
  suggest,
  type Position,
} from '@kit/bulls-solver';
import { createGame, OPPONENTS, playGuess } from '@kit/bulls-solver/game';
import { createDice } from '../src/random.js';

function repliesTo(position: Position, guess: string): Position[] {
  return splitCandidates(position, guess)
    .parts.filter(({ reply }) => reply.bulls < 4)
    .map(({ reply }) => addTurn(position, guess, reply));
}

/** The start, every second move, and the large third moves after a spread of second guesses. */
export function largePositions(): Position[] {
  const start = createPosition();
  const second = repliesTo(start, '0123');
  const guesses = listCandidates(start).filter((_, index) => index % 97 === 1);
  const third = second.flatMap((position) => guesses.flatMap((each) => repliesTo(position, each)));
  return [start, ...second, ...third.filter((position) => countCandidates(position) >= 250)];
}

/** Games that fallible players won in seven moves. */
export function sevenMoveGames(count: number): Position[] {
  const games: Position[] = [];
  for (let seed = 0; games.length < count; seed++) {
    const strategy = seed % 2 ? OPPONENTS.beginner : OPPONENTS.casual;
    let game = createGame({ seed });
    for (let guess; (guess = suggest(game, { strategy, seed }).guess);)
      game = playGuess(game, guess);
    if (game.history.length === 7) games.push({ rules: game.rules, history: game.history });
  }
  return games;
}

/** Different five-letter words, whose letters are about as common as in English. */
export function randomWords(count: number): string[] {
  const letters = 'eeeeeeeeaaaaaaasssssssooooorrrrriiiiilllltttttnnnnuuudddyyccppmmhhggbbkfwvzjxq';
  const roll = createDice('words');
  const words = new Set<string>();
  while (words.size < count) {
    words.add(Array.from({ length: 5 }, () => letters[roll(letters.length)]).join(''));
  }
  return [...words];
}

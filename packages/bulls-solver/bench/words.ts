// Plays every secret of a word game through `suggest`, and times each move. Bring your own lists:
//
//   tsx bench/words.ts SECRETS GUESSES [BOOK]
import { readFileSync } from 'node:fs';
import { addTurn, createPosition, parseBook, suggest, type Position } from '@kit/bulls-solver';

const [secrets, guesses, ...books] = process.argv
  .slice(2)
  .map((path) => readFileSync(path, 'utf8'));
const options = { maxGuesses: 6, books: books.map(parseBook) };
const times: number[] = [];
let total = 0;
let longest = 0;

function playOn(makePosition: () => Position): void {
  const start = performance.now();
  const position = makePosition();
  const advice = suggest(position, options);
  times.push(performance.now() - start);
  if (advice.status !== 'open') throw new Error(`The game is ${advice.status}.`);
  total += advice.remaining;
  longest = Math.max(longest, position.history.length + 1);
  for (const { reply } of advice.parts) {
    if (reply.bulls < position.rules.length) playOn(() => addTurn(position, advice.guess, reply));
  }
}

const lists = { secrets: secrets.split('\n'), guesses: guesses.split('\n') };
playOn(() => createPosition({ rules: { ...lists, feedback: 'places' } }));
const [first, ...later] = times;
console.log(`${total} guesses in all, and at most ${longest} in a game.`);
console.log(`The first move, with the check of the lists: ${first.toFixed(0)} ms.`);
console.log(`The slowest of ${later.length} later moves: ${Math.max(...later).toFixed(0)} ms.`);

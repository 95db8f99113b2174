// Writes the books in src/data, by search. Arguments name the games to write, as in `books classic
// coach`. Without any it writes all of them, which takes tens of minutes on one core.
import { writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';
import { prove } from '../src/exact/index.js';
import { createRules, MASTERMIND, type Book, type RulesOptions } from '../src/index.js';
import { nameOf } from '../src/strategies/book.js';
import { mainBook, oldBooks, sideLines } from './book-lines.js';

interface Game {
  readonly rules: RulesOptions;
  /** A limit that the least total is known to keep to, where not every such plan does. */
  readonly longest?: number;
  /** The highest limit to prove, where a higher one would take too long. */
  readonly highestLimit?: number;
  /** The coach knows the positions after so many guesses of any kind. */
  readonly coachedTurns?: number;
}

const GAMES: Record<string, Game> = {
  classic: { rules: {}, longest: 7, coachedTurns: 2 },
  mastermind: { rules: MASTERMIND, longest: 6, coachedTurns: 1 },
  'three-of-ten': { rules: { length: 3 } },
  'three-of-nine': { rules: { length: 3, symbols: 9 } },
  'four-of-nine': { rules: { symbols: 9 } },
  'seven-colours': { rules: { ...MASTERMIND, symbols: 7 } },
  'no-leading-zero': { rules: { leadingZero: 'never' }, longest: 7 },
  'zero-leads-guesses': { rules: { leadingZero: 'guesses-only' }, longest: 7, highestLimit: 5 },
};

/** Under a lower limit than this, one move ahead is all that there is to search. */
const LOWEST_LIMIT = 3;

/** The book of the least total, and one of the most wins for each limit that it would pass. */
async function proveBooks({ rules, longest, highestLimit }: Game): Promise<Book[]> {
  const proof = await prove({ rules, maxGuesses: longest });
  const books = [mainBook({ ...proof, maxGuesses: undefined })];
  for (
    let maxGuesses = highestLimit ?? books[0].longest - 1;
    maxGuesses >= LOWEST_LIMIT;
    maxGuesses--
  ) {
    books.push(mainBook(await prove({ rules, maxGuesses, mostWins: true })));
  }
  return books;
}

function sideBooks(books: readonly Book[], { rules, coachedTurns }: Game): Book[] {
  const checked = createRules(rules);
  const main = books.find((book) => book.rules === nameOf(checked));
  if (!main || !coachedTurns) return [];
  return [{ ...main, lines: [...sideLines(checked, main.longest, coachedTurns)] }];
}

async function write(name: string, books: readonly Book[]): Promise<void> {
  const url = new URL(`../src/data/${name}.json`, import.meta.url);
  const style = { ...(await resolveConfig(url)), parser: 'json' };
  await writeFile(url, await format(JSON.stringify(books, null, 2), style));
}

const choices = [...Object.keys(GAMES), 'coach'];
const names = process.argv.length > 2 ? process.argv.slice(2) : choices;
const unknown = names.find((name) => !choices.includes(name));
if (unknown) throw new Error(`"${unknown}" is not one of ${choices.join(', ')}.`);

const books: Book[] = [];
for (const [name, game] of Object.entries(GAMES)) {
  const kept = oldBooks.filter(({ rules }) => rules === nameOf(createRules(game.rules)));
  books.push(...(names.includes(name) ? await proveBooks(game) : kept));
}
await write('books', books);
if (names.includes('coach')) {
  await write(
    'side-lines',
    Object.values(GAMES).flatMap((game) => sideBooks(books, game)),
  );
}

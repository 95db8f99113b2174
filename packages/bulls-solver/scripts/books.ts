// Writes the books, by search. Arguments name the files to write, as in `books solver limits`;
// without any it writes all of them, which takes about a quarter of an hour on one core.
import { writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';
import type { Book } from '../src/index.js';
import { mainLines, provePlan, sideLines, type Game } from './book-lines.js';

const CLASSIC = { symbols: 10, repeats: false };
const MASTERMIND = { symbols: 6, repeats: true };

/** A book of the hard positions of one best plan. Without a limit, it states that plan's longest game. */
async function mainBook(game: Game): Promise<Book> {
  const plan = await provePlan(game);
  const book = { ...game, maxGuesses: game.maxGuesses ?? plan.max, lines: '' };
  return { ...book, lines: [...mainLines(book, plan)].join('\n') };
}

/** A book of the large positions that any `turns` guesses lead to. */
function sideBook(game: Omit<Book, 'lines'>, turns: number): Book {
  return { ...game, lines: [...sideLines(game, turns)].join('\n') };
}

function sourceOf({ lines, ...game }: Book): string {
  const fields = Object.entries(game).map(([key, value]) => `${key}: ${String(value)},`);
  return `{\n${fields.join('\n')}\nlines: \`\n${lines}\`,\n}`;
}

function listSource(name: string, books: readonly Book[]): string {
  return `export const ${name}: readonly Book[] = [${books.map(sourceOf).join(',\n')}];`;
}

async function namedSource(name: string, about: string, game: Game): Promise<string> {
  const source = sourceOf(await mainBook(game));
  return `/** ${about} */\nexport const ${name}: Book = /* @__PURE__ */ Object.freeze(${source});`;
}

const FILES: Record<string, { path: string; source: () => Promise<string> | string }> = {
  solver: {
    path: 'strategies/books.ts',
    source: async () =>
      listSource('books', [
        await mainBook({ ...CLASSIC, maxGuesses: 7 }),
        await mainBook({ ...MASTERMIND, maxGuesses: 6 }),
        // These two come to a few lines, less than an import would cost.
        await mainBook({ length: 3, ...CLASSIC }),
        await mainBook({ length: 3, ...CLASSIC, symbols: 9 }),
      ]),
  },
  limits: {
    path: 'strategies/limit-books.ts',
    source: async () =>
      listSource('limitBooks', [
        await mainBook({ ...CLASSIC, maxGuesses: 6, mostWins: true }),
        await mainBook({ ...MASTERMIND, maxGuesses: 5, mostWins: true }),
      ]),
  },
  coach: {
    path: 'coach/side-lines.ts',
    source: () =>
      listSource('sideLines', [
        sideBook({ ...CLASSIC, maxGuesses: 7 }, 2),
        sideBook({ ...MASTERMIND, maxGuesses: 6 }, 1),
      ]),
  },
  'four-of-nine': {
    path: 'books/four-of-nine.ts',
    source: () =>
      namedSource('FOUR_OF_NINE_BOOK', 'Four different symbols of nine, such as 1 to 9.', {
        ...CLASSIC,
        symbols: 9,
      }),
  },
  'no-leading-zero': {
    path: 'books/no-leading-zero.ts',
    source: () =>
      namedSource(
        'NO_LEADING_ZERO_BOOK',
        'Four different digits with no leading zero, whether or not a guess may have one.',
        {
          ...CLASSIC,
          noLeadingZero: true,
          maxGuesses: 7,
        },
      ),
  },
  'seven-colours': {
    path: 'books/seven-colours.ts',
    source: () =>
      namedSource('SEVEN_COLOURS_BOOK', 'Mastermind with seven colours.', {
        ...MASTERMIND,
        symbols: 7,
      }),
  },
  'classic-in-five': {
    path: 'books/classic-in-five.ts',
    source: () =>
      namedSource('CLASSIC_IN_FIVE_BOOK', 'The classic game with `maxGuesses: 5`.', {
        ...CLASSIC,
        maxGuesses: 5,
        mostWins: true,
      }),
  },
};

const HEADER = `// Written by scripts/books.ts. Do not edit.
import type { Book } from '../strategies/strategy.js';`;

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(FILES);
const unknown = names.find((name) => !Object.hasOwn(FILES, name));
if (unknown) throw new Error(`"${unknown}" is not one of ${Object.keys(FILES).join(', ')}.`);
for (const name of names) {
  const { path, source } = FILES[name];
  const url = new URL(`../src/${path}`, import.meta.url);
  const style = { ...(await resolveConfig(url)), parser: 'typescript' };
  await writeFile(url, await format(`${HEADER}\n\n${await source()}`, style));
  console.log(`Wrote src/${path}`);
}

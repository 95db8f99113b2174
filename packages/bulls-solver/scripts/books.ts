// Writes the solver's books and the coach's, by search. It takes some minutes; with the argument
// `solver` it stops after the first.
import { writeFile } from 'node:fs/promises';
import { Node } from '../src/engine/node.js';
import { findRenamings } from '../src/engine/renaming.js';
import { spaceOf } from '../src/engine/space.js';
import { prove, runProofUnit, type PlayTree } from '../src/exact/index.js';
import { keyOf } from '../src/exact/tree.js';
import { positionOf } from '../src/position/position.js';
import { formatReply } from '../src/rules/reply.js';
import { createRules } from '../src/rules/rules.js';
import { IMPOSSIBLE } from '../src/search/floors.js';
import { Scanner } from '../src/search/scanner.js';
import { Search } from '../src/search/search.js';
import { rankOptimally } from '../src/strategies/optimal.js';

/** A position that the solver can search with this much work is left out of its book. */
const SEARCH_WORK = 3_000_000;
/** The coach searches positions of up to so many candidates. */
const SEARCHED_BY_COACH = 60;

const GAMES = [
  { symbols: 10, repeats: false, maxGuesses: 7, coachedTurns: 2 },
  { symbols: 6, repeats: true, maxGuesses: 6, coachedTurns: 1 },
];

type Game = (typeof GAMES)[number];

function lineOf(node: Node, { guess, total }: PlayTree): string {
  const turns = positionOf(node).history.map((turn) => `${turn.guess}=${formatReply(turn.reply)}`);
  return [...turns, guess, total].join(' ');
}

/** The hard positions of one plan. */
function* mainLines(node: Node, tree: PlayTree, game: Game): Generator<string> {
  const search = new Search(new Scanner(node.space, tree.secrets));
  const [move] = rankOptimally(
    node,
    { count: 1, maxWork: SEARCH_WORK },
    [{ ...game, lines: '' }],
    search,
  );
  if (move.exact && search.scanner.work <= SEARCH_WORK) return;
  yield lineOf(node, tree);
  for (const child of node.children(node.space.read(tree.guess))) {
    yield* mainLines(child, tree.next[keyOf(child)], game);
  }
}

/** The large positions that any guesses lead to within `turns` turns. */
function* sideLines(node: Node, turns: number): Generator<string> {
  if (turns === 0) return;
  for (const guess of distinctGuesses(node)) {
    for (const child of node.children(guess)) {
      if (child.secrets.length <= SEARCHED_BY_COACH) continue;
      const position = positionOf(child);
      const { tree } = runProofUnit({
        position,
        guess: null,
        maxGuesses: null,
        bound: IMPOSSIBLE,
        maxWork: null,
      });
      if (!tree) throw new Error('Without a limit, every position has a plan.');
      const line = lineOf(child, tree);
      console.error(line);
      yield line;
      yield* sideLines(child, turns - 1);
    }
  }
}

function distinctGuesses({ space, played }: Node): number[] {
  const distinct: number[] = [];
  for (const guess of space.guesses) {
    const isLike = (other: number): boolean =>
      findRenamings(space, [...played, other], [...played, guess]).length > 0;
    if (!distinct.some(isLike)) distinct.push(guess);
  }
  return distinct;
}

async function write(
  path: string,
  name: string,
  from: string,
  linesOf: (root: Node, game: Game) => Promise<Iterable<string>>,
): Promise<void> {
  let text = `// Written by scripts/books.ts. Do not edit.\nimport type { Book } from '${from}';\n\n`;
  text += `export const ${name}: readonly Book[] = [\n`;
  for (const game of GAMES) {
    const { symbols, repeats, maxGuesses } = game;
    const lines = [...(await linesOf(new Node(spaceOf(createRules({ symbols, repeats }))), game))];
    text += `  {\n    symbols: ${symbols},\n    repeats: ${String(repeats)},\n    maxGuesses: ${maxGuesses},\n`;
    text += `    lines: \`\n${lines.join('\n')}\`,\n  },\n`;
  }
  await writeFile(new URL(path, import.meta.url), `${text}];\n`);
}

await write('../src/strategies/books.ts', 'books', './book.js', async (root, game) => {
  const { tree } = await prove({ rules: root.space.rules, maxGuesses: game.maxGuesses });
  if (!tree) throw new Error(`No plan wins within ${game.maxGuesses} guesses.`);
  return mainLines(root, tree, game);
});
if (!process.argv.includes('solver')) {
  await write('../src/coach/side-lines.ts', 'sideLines', '../strategies/book.js', (root, game) =>
    Promise.resolve(sideLines(root, game.coachedTurns)),
  );
}

import { resolve } from 'node:path';
import { BullsError } from '@kit/bulls-solver';
import { ALL_BOOKS } from '@kit/bulls-solver/books';
import { review } from '@kit/bulls-solver/coach';
import {
  calendarDate,
  createDuel,
  createGame,
  OPPONENTS,
  summarizePracticeStatistics,
  summarizeStatistics,
  type Game,
  type OpponentName,
} from '@kit/bulls-solver/game';
import {
  type Dialogue,
  fileName,
  printable,
  printNote,
  UsageError,
  wholeNumber,
} from '@kit/terminal';
import { Option, type Command } from 'commander';
import { openDialogue } from '../dialogue.js';
import { drawReview } from '../draw.js';
import { addRulesFlags, rulesOf, type RulesFlags } from '../flags.js';
import { printResult } from '../json.js';
import { withNotation } from '../notation.js';
import { COMMANDS, respond } from './answers.js';
import {
  dataOption,
  folderOf,
  gamePath,
  loadStatistics,
  recordPracticeResult,
  recordResult,
} from './data-folder.js';
import {
  describeEnding,
  drawOpening,
  drawStatistics,
  drawWins,
  nextGuessLabel,
  type PracticeSummary,
} from './draw.js';
import { runDuel } from './duel.js';
import { GAME_FILE, openGame, PLAYED_ELSEWHERE, saveGame } from './saved-game.js';

interface Flags extends RulesFlags {
  daily?: true;
  date?: string;
  dodging?: true;
  duel?: OpponentName | 'friend';
  ownSecret?: string;
  seed?: string;
  secret?: string;
  maxGuesses?: number;
  save?: string;
  data: string;
  json?: true;
}

const HELP = `
At the prompt, type a guess, or:
${COMMANDS}

A daily game is saved after every answer. If the game is lost, the exit status is 1.

Examples:
  bulls play --daily
  bulls play --mastermind --symbols 🔴🟢🔵🟡🟣🟠 --max-guesses 10
  bulls play --dodging --save long-game.json
  bulls play --duel casual --own-secret 4271`;

export function addPlay(program: Command): void {
  const notDaily = ['practice', 'dodging', 'duel', 'seed', 'secret', 'save'];
  const command = program
    .command('play')
    .description('find the secret, with notes, hints and a review at the end')
    .addOption(
      new Option('--practice', 'play a game apart from the streak (the default)').conflicts(
        'dodging',
      ),
    )
    .addOption(new Option('--daily', "play today's puzzle, for your streak").conflicts(notDaily))
    .addOption(
      new Option('--date <YYYY-MM-DD>', 'play the daily puzzle of that date').conflicts(notDaily),
    )
    .option('--dodging', 'play a host that keeps as many secrets open as it can')
    .addOption(
      new Option('--duel [level]', 'take turns with an opponent, or with a friend')
        .choices([...Object.keys(OPPONENTS), 'friend'])
        .preset('steady')
        .conflicts(['practice', 'dodging']),
    )
    .option('--own-secret <code>', 'in a duel, the secret that the other side must find')
    .option('--seed <seed>', 'repeat a game')
    .option('--secret <code>', 'set the secret, for a friend to find')
    .option('--max-guesses <n>', 'lose after so many guesses', wholeNumber(1, 200))
    .option('--save <file>', 'keep the game in a file, and go on with it if it is there', fileName)
    .addOption(dataOption())
    .option('--json', 'talk on stderr, and print the outcome as one JSON value')
    .addHelpText('after', HELP);
  addRulesFlags(command).action((flags: Flags) => (flags.duel ? duel(flags) : play(flags)));
}

async function duel(flags: Flags): Promise<void> {
  const { seed, maxGuesses } = flags;
  const opponent = flags.duel === 'friend' ? undefined : flags.duel;
  const sides = [{ secret: flags.ownSecret }, { opponent, secret: flags.secret }] as const;
  await runDuel(createDuel({ rules: await rulesOf(flags), sides, seed, maxGuesses }), flags);
}

async function play(flags: Flags): Promise<void> {
  if (flags.ownSecret !== undefined) throw new UsageError('--own-secret needs --duel.');
  const { seed, secret, maxGuesses } = flags;
  const rules = await rulesOf(flags);
  const date = flags.date ?? (flags.daily && calendarDate(Date.now()));
  const mode = flags.dodging && 'dodging';
  const fresh = createGame({ mode, rules, date, seed, secret, maxGuesses });
  const folder = folderOf(flags.data, rules);
  const path = date ? gamePath(folder, date) : flags.save && resolve(flags.save);
  // Damaged statistics are better found now than after the game.
  if (date) await loadStatistics(folder);
  const opened = path ? await openGame(path, GAME_FILE, fresh) : fresh;

  const dialogue = openDialogue(flags.json);
  if (opened !== fresh && flags.save) {
    dialogue.say(`${printable(flags.save)} holds this game. For a new one, name another file.`);
  }
  const game = await converse(dialogue, opened, path).finally(dialogue.close);
  const { status, history } = game;
  const statistics = date && summarizeStatistics(await recordResult(folder, game), date);
  const isNewResult = opened.status === 'playing' && status !== 'playing';
  const practice =
    isNewResult && game.mode === 'practice' ? await countPractice(flags.data, game) : null;
  const judged = status === 'playing' ? null : review(withNotation(game), { books: ALL_BOOKS });
  if (status === 'lost') process.exitCode = 1;
  if (judged) {
    dialogue.say('', describeEnding(game), '', ...drawReview(judged));
    if (statistics) dialogue.say('', ...drawStatistics(statistics));
    if (practice) dialogue.say('', ...drawWins(practice, 'practice game'));
  } else {
    dialogue.say(path ? `The game is saved in ${printable(path)}.` : 'Stopped.');
  }
  if (!flags.json) return;
  printResult({
    status,
    mode: game.mode,
    date: game.date,
    seed: game.seed,
    secret: judged && game.secret,
    history,
    review: judged,
    statistics: statistics ?? null,
    practice,
  });
}

/** A practice game needs no data folder, so one that cannot be used costs only the count. */
async function countPractice(data: string, game: Game): Promise<PracticeSummary | null> {
  try {
    return summarizePracticeStatistics(
      await recordPracticeResult(folderOf(data, game.rules), game),
    );
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof BullsError)) throw error;
    printNote(`This game was not counted. ${error.message}`);
    return null;
  }
}

async function converse(dialogue: Dialogue, game: Game, path?: string): Promise<Game> {
  dialogue.say(...drawOpening(game));
  while (game.status === 'playing') {
    const step = await dialogue.ask(nextGuessLabel(game), (answer) => respond(game, answer));
    if (!step) break;
    // Saved before it is shown, so that no reply can be had for free.
    game =
      path && step.game !== game ? await saveGame(path, GAME_FILE, game, step.game) : step.game;
    if (game === step.game) dialogue.say(...step.lines);
    else dialogue.say(PLAYED_ELSEWHERE, '', ...drawOpening(game));
  }
  return game;
}

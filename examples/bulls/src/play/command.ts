import { join, resolve } from 'node:path';
import { BullsError, type Rules } from '@kit/bulls-solver';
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
  colors,
  fileName,
  flag,
  printable,
  printNote,
  UsageError,
  wholeNumber,
  type Dialogue,
  type FlagsOf,
} from '@kit/terminal';
import { openDialogue } from '../dialogue.js';
import { drawReview } from '../draw.js';
import { RULES_FLAGS, rulesOf } from '../flags.js';
import { printResult, withNotation } from '../notation.js';
import { askPlayer, COMMANDS } from './answers.js';
import { DATA_FLAG, folderOf, loadStatistics, recordResult } from './data-folder.js';
import {
  describeEnding,
  drawOpening,
  drawStatistics,
  drawWins,
  type PracticeSummary,
} from './draw.js';
import { drawDuelOpening, endDuel, stepDuel } from './duel.js';
import { openSave, saveStep, type Save } from './saved-game.js';

const NOT_DAILY = ['practice', 'dodging', 'duel', 'seed', 'secret', 'save'];

export const DESCRIPTION = 'find the secret, with notes, hints and a review at the end';
export const FLAGS = [
  flag('--practice', 'play a game apart from the streak (the default)').conflicts('dodging'),
  flag('--daily', "play today's puzzle, for your streak").conflicts(NOT_DAILY),
  flag('--date <YYYY-MM-DD>', 'play the daily puzzle of that date').conflicts(NOT_DAILY),
  flag('--dodging', 'play a host that keeps as many secrets open as it can'),
  flag('--duel [level]', 'take turns with an opponent, or with a friend', [
    ...(Object.keys(OPPONENTS) as OpponentName[]),
    'friend',
  ])
    .preset('steady')
    .conflicts(['practice', 'dodging']),
  flag('--own-secret <code>', 'in a duel, the secret that the other side must find'),
  flag('--seed <seed>', 'repeat a game'),
  flag('--secret <code>', 'set the secret, for a friend to find'),
  flag('--max-guesses <n>', 'lose after so many guesses', wholeNumber(1, 200)),
  flag('--save <file>', 'keep the game in a file, and go on with it if it is there', fileName),
  DATA_FLAG,
  flag('--json', 'talk on stderr, and print the outcome as one JSON value'),
  ...RULES_FLAGS,
];
export const HELP = `
At the prompt, type a guess, or:
${COMMANDS}

A daily game is saved after every answer. If the game is lost, the exit status is 1.

Examples:
  bulls play --daily
  bulls play --mastermind --symbols 🔴🟢🔵🟡🟣🟠 --max-guesses 10
  bulls play --secrets words.txt --length 5 --feedback places --max-guesses 6
  bulls play --dodging --save long-game.json
  bulls play --duel casual --own-secret 4271`;

type Flags = FlagsOf<typeof FLAGS>;

const PLAYED_ELSEWHERE =
  'This game went on in another terminal, so that answer does not count. Here is how it stands.';

export async function run(flags: Flags): Promise<void> {
  const rules = await rulesOf(flags);
  const date = flags.date ?? (flags.daily ? calendarDate(Date.now()) : undefined);
  const fresh = deal(flags, rules, date);
  const folder = folderOf(flags.data, rules);
  const path = date ? join(folder, `${date}.json`) : flags.save && resolve(flags.save);
  // Damaged statistics are better found now than after the game.
  if (date) await loadStatistics(folder, 'daily');
  const opened = path ? await openSave(path, fresh) : fresh;

  const dialogue = openDialogue(flags.json);
  const noun = 'sides' in opened ? 'duel' : 'game';
  if (opened !== fresh && flags.save) {
    dialogue.say(`${printable(flags.save)} holds this ${noun}. For a new one, name another file.`);
  }
  const last = await converse(dialogue, opened, path).finally(dialogue.close);
  const isOver = last.status !== 'playing';
  const result =
    'sides' in last
      ? endDuel(dialogue, last)
      : await endGame(dialogue, last, flags.data, opened.status === 'playing');
  // A seed gives the secret away, so it is told only at the end.
  const seed = isOver ? last.seed : null;
  if (seed !== null)
    dialogue.say('', colors.dim(`--seed ${printable(seed)} repeats this ${noun}.`));
  if (!isOver) dialogue.say(path ? `The ${noun} is saved in ${printable(path)}.` : 'Stopped.');
  if (flags.json) printResult({ status: last.status, seed, ...result });
}

function deal(flags: Flags, rules: Rules, date?: string): Save {
  const { seed, secret, ownSecret, maxGuesses } = flags;
  if (flags.duel) {
    const opponent = flags.duel === 'friend' ? undefined : flags.duel;
    const sides = [{ secret: ownSecret }, { opponent, secret }] as const;
    return createDuel({ rules, sides, seed, maxGuesses });
  }
  if (ownSecret !== undefined) throw new UsageError('--own-secret needs --duel.');
  const source = date === undefined ? { seed, secret } : { date };
  return createGame({ mode: flags.dodging ? 'dodging' : undefined, rules, maxGuesses, ...source });
}

async function converse(dialogue: Dialogue, save: Save, path?: string): Promise<Save> {
  const opening = (): string[] => ('sides' in save ? drawDuelOpening(save) : drawOpening(save));
  dialogue.say(...opening());
  while (save.status === 'playing') {
    const step = await ('sides' in save ? stepDuel(dialogue, save) : askPlayer(dialogue, save));
    if (!step) break;
    // Saved before it is shown, so that no reply can be had for free.
    save = path && step.game !== save ? await saveStep(path, save, step.game) : step.game;
    if (save === step.game) dialogue.say(...step.lines);
    else dialogue.say(PLAYED_ELSEWHERE, '', ...opening());
  }
  return save;
}

/** Counts and reviews a game that is over, and gives its fields for `--json`. */
async function endGame(
  dialogue: Dialogue,
  game: Game,
  data: string,
  isNew: boolean,
): Promise<object> {
  const { status, mode, date, rules, history } = game;
  const isOver = status !== 'playing';
  const statistics =
    date && summarizeStatistics(await recordResult(folderOf(data, rules), game), date);
  const practice = isNew && isOver && mode === 'practice' ? await countPractice(data, game) : null;
  const judged = isOver ? review(withNotation(game)) : null;
  if (status === 'lost') process.exitCode = 1;
  if (judged) {
    dialogue.say('', describeEnding(game), '', ...drawReview(judged));
    if (statistics) dialogue.say('', ...drawStatistics(statistics));
    if (practice) dialogue.say('', ...drawWins(practice, 'practice game'));
  }
  const secret = isOver ? game.secret : null;
  return { mode, date, secret, history, review: judged, statistics, practice };
}

/** A practice game needs no data folder, so one that cannot be used costs only the count. */
async function countPractice(data: string, game: Game): Promise<PracticeSummary | null> {
  try {
    return summarizePracticeStatistics(await recordResult(folderOf(data, game.rules), game));
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof BullsError)) throw error;
    printNote(`This game was not counted. ${error.message}`);
    return null;
  }
}

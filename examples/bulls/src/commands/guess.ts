import {
  addTurn,
  createPosition,
  detectNotation,
  editReply,
  suggest,
  undoTurn,
  type Advice,
  type Position,
} from '@kit/bulls-solver';
import { OPPONENTS, type OpponentName } from '@kit/bulls-solver/game';
import { colors, flag, plural, type FlagsOf } from '@kit/terminal';
import { Mistake, openDialogue, splitCommand } from '../dialogue.js';
import { describeCandidates, describeRules, drawSplit, drawSuspects, drawTurns } from '../draw.js';
import { rulesOf, SOLVER_FLAGS, solverOptionsOf } from '../flags.js';
import { chosenNotation, printResult, showReply, spellReply } from '../notation.js';

const COMMANDS = `  1b2c         one bull and two cows; also 1A2B, 1 2, bcc, +--, none or win
  gy--g        with --feedback places: g is right, y is elsewhere and - is absent
  undo         take back the last reply
  fix 2 1b1c   correct the reply of turn 2
  why          explain the guess
  quit         stop`;

export const DESCRIPTION = 'think of a secret, and let the solver find it';
export const FLAGS = [
  flag(
    '--opponent <level>',
    'play at this level, in place of a strategy',
    Object.keys(OPPONENTS) as OpponentName[],
  ).conflicts('strategy'),
  flag('--json', 'talk on stderr, and print the outcome as one JSON value'),
  ...SOLVER_FLAGS,
];
export const HELP = `
At the prompt:
${COMMANDS}

If it ends with replies that no secret fits, the exit status is 1.

Examples:
  bulls guess
  bulls guess --opponent beginner --seed monday
  bulls guess --symbols "red,green,blue,yellow,black,white" --repeats`;

type Flags = FlagsOf<typeof FLAGS>;

/** What an answer leads to: a position and what to say about it, or null to stop. */
type Step = { position: Position; lines: string[] } | null;

export async function run(flags: Flags): Promise<void> {
  const rules = await rulesOf(flags);
  const options = {
    ...(await solverOptionsOf(flags, rules)),
    strategy: flags.opponent ? OPPONENTS[flags.opponent] : flags.strategy,
  };
  let position = createPosition({ rules, notation: chosenNotation() });
  let advice = suggest(position, options);
  const dialogue = openDialogue(flags.json);
  try {
    dialogue.say(
      `Think of a secret: ${describeRules(position.rules)}.`,
      colors.dim(`Reply with ${describeReplies(position)}, or type undo, why or help.`),
      '',
    );
    while (advice.status !== 'won') {
      if (advice.status === 'contradiction') dialogue.say(...drawSuspects(position, advice));
      const step = await dialogue.ask(questionOf(position, advice), (answer) =>
        respond(position, advice, answer),
      );
      if (!step) break;
      dialogue.say(...step.lines);
      ({ position } = step);
      advice = suggest(position, options);
    }
  } finally {
    dialogue.close();
  }
  const { history } = position;
  if (advice.status === 'contradiction') process.exitCode = 1;
  dialogue.say(
    advice.status === 'won'
      ? `Your secret is ${colors.bold(advice.secret)}. That took ${plural(history.length, 'guess', 'guesses')}.`
      : `Stopped. ${describeCandidates(position)}`,
  );
  if (flags.json) printResult({ ...advice, history });
}

function describeReplies({ rules }: Position): string {
  if (rules.feedback === 'places') return 'g (right), y (elsewhere) or - (absent) for each place';
  return `bulls and cows, as in ${showReply({ bulls: 1, cows: 2 })}`;
}

function questionOf({ history }: Position, advice: Advice): string {
  if (advice.status !== 'open') return 'Type fix TURN REPLY, or undo: ';
  const left = advice.remaining === 1 ? 'it must be' : `${advice.remaining} possible`;
  return `${history.length + 1}. ${colors.bold(advice.guess)} ${colors.dim(`(${left})`)}? `;
}

function respond(position: Position, advice: Advice, answer: string): Step {
  const [name, words] = splitCommand(answer);
  const last = position.history.at(-1);
  if (name === 'quit' || name === 'exit' || name === 'q') return null;
  if (name === 'help' || name === '?') return { position, lines: [COMMANDS] };
  if (name === 'undo' || name === 'u') {
    if (!last) throw new Mistake('There is no reply to take back.');
    const lines = [`Took back ${showReply(last.reply)} for ${last.guess}.`];
    return { position: undoTurn(position), lines };
  }
  if (name === 'fix') {
    if (!last) throw new Mistake('There is no reply to correct.');
    if (words.length < 2 || !/^\d+$/.test(words[0])) {
      throw new Mistake('Write the turn and its true reply, as in: fix 2 1b1c');
    }
    const reply = words.slice(1).join(' ');
    const turn = Number(words[0]);
    const fixed = editReply(withNotationOf(reply, position), turn, reply);
    return { position: fixed, lines: drawTurns(fixed) };
  }
  if (advice.status !== 'open') throw new Mistake('A reply must be corrected first.');
  if (name === 'why') return { position, lines: [advice.reason.text, ...drawSplit(advice)] };
  const next = addTurn(withNotationOf(answer, position), advice.guess, answer);
  const lines = next.history.flatMap(({ reply }, index) => {
    const reading = spellReply(reply);
    const before = position.history.at(index);
    if (!before) return colors.dim(`   Read as ${reading}.`);
    if (spellReply(before.reply) === reading) return [];
    return `   In this notation, the reply of turn ${index + 1} is ${reading}.`;
  });
  return { position: next, lines };
}

/** A position keeps every notation but the default. Here `1b2c` settles a later `2b` as well. */
function withNotationOf(reply: string, position: Position): Position {
  return { ...position, notation: position.notation ?? detectNotation(reply) };
}

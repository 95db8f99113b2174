import { at, counted } from './phrases.js';

type RowAndColumn = { row: number; column: number };

type Steps = { steps: number };

/** `statement` is the start of the statement at which the program stopped, and is safe to show. */
type Stopped = { steps: number; statement: string };

/** Some white pads: the first few, and how many more there are. */
type Pads = { pads: readonly RowAndColumn[]; more: number };

type Figures = {
  bytes: number;
  byteLimit: number | null;
  pressed: number;
  total: number;
  grayHits: number;
  score: number | null;
};

function listPads({ pads, more }: Pads): string {
  return pads.map(at).join('; ') + (more > 0 ? `; and ${more} more` : '');
}

function describeSize({ bytes, byteLimit }: Figures): string {
  const size = counted(bytes, 'byte');
  if (byteLimit === null) return size;
  return `${size} (${bytes <= byteLimit ? 'limit' : 'over the limit of'} ${byteLimit})`;
}

export const VERDICT_MESSAGES = {
  'headline-solved': ({ bytes, withinLimit }: { bytes: number; withinLimit: boolean }) =>
    `Solved in ${counted(bytes, 'byte')}${withinLimit ? '' : ', over the limit'}`,
  'headline-gray': () => 'Hits a gray pad',
  'headline-pads': ({ pressed, total }: { pressed: number; total: number }) =>
    `Presses ${pressed} of ${counted(total, 'pad')}`,
  'headline-overflow': ({ maxNumber }: { maxNumber: number }) => `A number passes ${maxNumber}`,
  'headline-exhausted': () => 'Keeps calling without moving',
  'headline-hoj-exhausted': () => 'Grows too long',

  solved: ({ steps }: Steps) => `Solved in ${counted(steps, 'step')}.`,
  gray: (pad: { steps: number; row: number; column: number }) =>
    `Not solved: step ${pad.steps} lands on the gray pad at ${at(pad)}.`,
  finished: ({ steps }: Steps) =>
    `Not solved: the program finished after ${counted(steps, 'step')}.`,
  'step-limit': ({ steps, countsCalls }: { steps: number; countsCalls: boolean }) =>
    `Not solved: the step limit was reached after ${counted(steps, 'step')}${countsCalls ? ', as calls count too' : ''}.`,
  overflow: ({ steps, statement }: Stopped) =>
    `Not solved: overflow after ${counted(steps, 'step')}: an argument of ${statement} is too large.`,
  exhausted: ({ steps, statement }: Stopped) =>
    `Not solved: exhausted after ${counted(steps, 'step')}: ${statement} keeps calling or growing without moving.`,
  'hoj-overflow': ({ steps, statement }: Stopped) =>
    `Not solved: overflow after ${counted(steps, 'step')}: an argument of ${statement} is too large, or a number written in it is.`,
  'hoj-exhausted': ({ steps, statement }: Stopped) =>
    `Not solved: exhausted after ${counted(steps, 'step')}: at ${statement}, more of the program is waiting to run than there is room for.`,

  figures: (figures: Figures) =>
    [
      describeSize(figures),
      `${figures.pressed} of ${counted(figures.total, 'white pad')}`,
      figures.grayHits === 0 ? 'no gray pad' : counted(figures.grayHits, 'gray hit'),
      ...(figures.score === null ? [] : [`score ${figures.score}`]),
    ].join(', '),
  'last-gray-pad': (pad: { row: number; column: number; step: number }) =>
    `The last gray pad was at ${at(pad)}, on step ${pad.step}.`,
  'pads-left': (pads: Pads) => `White pads left: ${listPads(pads)}.`,

  unwinnable: (pads: Pads) =>
    `This level cannot be won under any rules. Cut off: ${listPads(pads)}.`,
  'unwinnable-if-strict': () =>
    'This level cannot be won under strict rules, as gray pads bar the way.',
  'wins-if-classic': ({ steps }: Steps) =>
    `Under classic rules, this program solves the level in ${counted(steps, 'step')}.`,
  'end-the-recursion': () => 'Let the recursion end, or put a command before the call.',
};

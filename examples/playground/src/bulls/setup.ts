// The rules that this page offers, and their notation in links and storage keys:
// `4-of-10-digits`, `4-of-6-colours-repeats`, `4-of-10-digits-no-leading-zero-places`.
import { countCodes, createRules, type Rules } from '@kit/bulls-solver';
import { formatRules } from '@kit/bulls-solver/game';

export interface Setup {
  readonly kind: 'digits' | 'colours';
  readonly length: number;
  /** How many digits or colours there are to choose from. */
  readonly count: number;
  readonly repeats: boolean;
  readonly leadingZero: boolean;
  /** Whether a reply marks each place. */
  readonly places: boolean;
}

/** No two share a first letter, which is a colour's key and stands on its peg. */
const COLOURS = ['red', 'yellow', 'green', 'blue', 'purple', 'white', 'orange', 'cyan'];

export const LENGTHS = [3, 4, 5, 6];
export const COUNTS = { digits: [6, 7, 8, 9, 10], colours: [6, 7, 8] };

/** The host answers on the page's own thread, and up to here needs a frame or two at the most. */
export const MAX_CODES = 300_000;

const classic: Setup = {
  kind: 'digits',
  length: 4,
  count: 10,
  repeats: false,
  leadingZero: true,
  places: false,
};
const MASTERMIND: Setup = { ...classic, kind: 'colours', count: 6, repeats: true };

export const presets = {
  Classic: classic,
  Mastermind: MASTERMIND,
  Short: { ...classic, length: 3 },
  Long: { ...classic, length: 5 },
  Rainbow: { ...MASTERMIND, length: 5, count: 8 },
  Marked: { ...classic, length: 5, places: true },
} satisfies Record<string, Setup>;

export function rulesOf({ kind, length, count, repeats, leadingZero, places }: Setup): Rules {
  return createRules({
    length,
    symbols: kind === 'digits' ? count : COLOURS.slice(0, count),
    repeats,
    leadingZero: leadingZero ? 'allowed' : 'never',
    feedback: places ? 'places' : 'counts',
  });
}

/** The guesses that a daily puzzle or a duel allows. */
export function guessLimit({ length }: Setup): number {
  return length > 4 ? 12 : 10;
}

export function formatSetup(setup: Setup): string {
  return formatRules(rulesOf(setup), { label: setup.kind });
}

export function parseSetup(text: string): Setup {
  const [, length, count, kind, repeats, noZero, places] =
    /^(\d)-of-(\d\d?)-(digits|colours)(-repeats)?(-no-leading-zero)?(-places)?$/.exec(text) ?? [];
  const setup: Setup = {
    kind: kind === 'colours' ? kind : 'digits',
    length: Number(length),
    count: Number(count),
    repeats: Boolean(repeats),
    leadingZero: !noZero,
    places: Boolean(places),
  };
  const isOffered =
    LENGTHS.includes(setup.length) &&
    COUNTS[setup.kind].includes(setup.count) &&
    (setup.leadingZero || setup.kind === 'digits') &&
    countCodes(rulesOf(setup)) <= MAX_CODES;
  if (!isOffered) throw new Error(`This page has no rules "${text.slice(0, 60)}".`);
  return setup;
}

export function nameSetup(setup: Setup): string {
  const preset = Object.entries(presets).find(
    ([, each]) => formatSetup(each) === formatSetup(setup),
  );
  return preset?.[0] ?? 'Custom';
}

/** As in "4 different digits from 0 to 9". */
export function describeSetup(setup: Setup): string {
  const { kind, length, count, repeats, leadingZero, places } = setup;
  const range = kind === 'digits' ? `from 0 to ${count - 1}` : `out of ${count}`;
  return [
    `${length} ${repeats ? '' : 'different '}${kind} ${range}`,
    ...(repeats ? ['repeats allowed'] : []),
    ...(leadingZero ? [] : ['never 0 first']),
    ...(places ? ['each place marked'] : []),
  ].join(', ');
}

export function isColour(symbol: string): boolean {
  return COLOURS.includes(symbol);
}

/** The character that shows a symbol, and types it. */
export function keyOf(symbol: string): string {
  return symbol[0].toUpperCase();
}

/** The symbol that a key types. A colour answers to its letter, and to its number from 1. */
export function symbolOfKey(key: string, { symbols }: Rules): string | undefined {
  return symbols.find(
    (symbol, index) =>
      keyOf(symbol) === key.toUpperCase() || (isColour(symbol) && key === `${index + 1}`),
  );
}

/** Spells out a code that is written in keys, as `RGBY`. Any other text comes back as it is. */
export function spellCode(text: string, rules: Rules): string {
  const symbols = (text.match(/[^\s,]/g) ?? []).map((key) => symbolOfKey(key, rules));
  return isColour(rules.symbols[0]) && !symbols.includes(undefined) ? symbols.join(' ') : text;
}

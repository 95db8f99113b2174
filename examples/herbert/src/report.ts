import {
  englishMessages,
  formatMessage,
  type Explanation,
  type HerbertMessage,
  type HerbertMessages,
  type Position,
  type Verdict,
} from '@kit/herbert-grid';
import { colors, columnsFor, plural, printable } from '@kit/terminal';

const PADS_LISTED = 3;

/** The messages in which the flag to use helps. */
const MESSAGES: HerbertMessages = {
  'gray-or-wall': (values) => `${englishMessages['gray-or-wall'](values)} Use --format.`,
  'hint-left-out': () => 'The hint is left out. --title keeps it.',
  'step-limit': (values) =>
    englishMessages['step-limit'](values).replace(/\.$/, ' (see --max-steps).'),
  'unwinnable-if-strict': () => `${englishMessages['unwinnable-if-strict']()} Use --rules classic.`,
  'wins-if-classic': ({ steps }) =>
    `With --rules classic, this program solves the level in ${plural(steps, 'step')}.`,
};

export function inCommandWords(item: Pick<HerbertMessage, 'key' | 'values' | 'message'>): string {
  return formatMessage(item, MESSAGES);
}

/** A table under a bold heading. A line end in a cell shows as `\n`, as `-e` takes it. */
export function drawColumns(rows: readonly (readonly string[])[]): string[] {
  const cells = rows.map((row) => row.map((cell) => printable(cell).replaceAll('\n', '\\n')));
  const [heading, ...lines] = cells.map(columnsFor(cells));
  return [colors.bold(heading), ...lines];
}

/** Names the first few of some pads. */
export function listPads(pads: readonly Position[]): string {
  const places = pads.slice(0, PADS_LISTED).map(({ x, y }) => `row ${y + 1}, column ${x + 1}`);
  const more = pads.length > PADS_LISTED ? `; and ${pads.length - PADS_LISTED} more` : '';
  return places.join('; ') + more;
}

/** A verdict, in colour on a terminal. */
export function describeVerdict(
  { solved, withinLimit }: Verdict,
  { reason, figures, details }: Explanation,
): string {
  const paint = solved ? colors.green : colors.red;
  return [
    colors.bold(paint(inCommandWords(reason))),
    withinLimit ? figures.message : colors.yellow(figures.message),
    ...details.map(inCommandWords),
  ].join('\n');
}

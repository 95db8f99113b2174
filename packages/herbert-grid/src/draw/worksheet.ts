import type { LevelSetup } from '../level/level.js';
import { checkPack, type NamedLevel } from '../level/pack.js';
import { formatMessage, type HerbertMessages } from '../messages/messages.js';
import { checkOptions } from '../validate.js';
import { drawSvg, escapeMarkup } from './svg.js';

/** How to lay out a worksheet. */
export interface WorksheetOptions {
  /** Default `Herbert`. */
  readonly title?: string;
  /** Your wording of the keys `sheet-rules` and `sheet-task`. */
  readonly messages?: HerbertMessages;
}

const STYLE = `
body { font: 10.5pt/1.35 system-ui, sans-serif; max-width: 180mm; margin: auto; padding: 4mm; }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(75mm, 1fr)); gap: 6mm 8mm; }
section { break-inside: avoid; overflow-wrap: anywhere; }
h2 { font-size: 12pt; margin: 0 0 2mm; }
svg { display: block; width: 100%; max-width: 75mm; height: auto; max-height: 75mm; }
section p { margin: 2mm 0 0; }`;

/** One printable HTML page, with a picture, a limit and a hint for each level. It shows no solution. */
export function drawWorksheet(pack: readonly LevelSetup[], options: WorksheetOptions = {}): string {
  checkOptions(options, ['title', 'messages']);
  const { title = 'Herbert', messages } = options;
  const element = (tag: string, text?: string): string =>
    text ? `<${tag}>${escapeMarkup(text.replace(/\s+/g, ' '))}</${tag}>\n` : '';

  function drawSection(level: NamedLevel, index: number): string {
    const { id, byteLimit, hint } = level;
    const task = formatMessage({ key: 'sheet-task', values: { id, byteLimit } }, messages);
    const heading = element('h2', `${index + 1}. ${level.title ?? id}`);
    return `<section>\n${heading}${drawSvg(level)}${element('p', task)}${element('p', hint)}</section>\n`;
  }

  const rules = formatMessage({ key: 'sheet-rules', values: {} }, messages);
  return `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${element('title', title)}<style>${STYLE}</style>
${element('h1', title)}${element('p', rules)}<main>
${checkPack(pack).map(drawSection).join('')}</main>
`;
}

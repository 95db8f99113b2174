import { colors, print, watchOutput } from '@kit/terminal';
import { showBulls } from './bulls.js';
import { showHerbert } from './herbert.js';
import { showIsland } from './island.js';
import { heading, say } from './print.js';

const NEXT = {
  'npm run playground': 'play all three in a browser',
  'npm run -s herbert -- solve challenge --time 5': 'find that program by search',
  'npm run -s bulls -- play': 'play with a coach',
  'npm run -s island -- run --format map': 'watch the full island',
};

watchOutput();

showHerbert();
await showBulls();
await showIsland();

heading('Try next', 'each command has --help');
const width = Math.max(...Object.keys(NEXT).map((command) => command.length));
for (const [command, purpose] of Object.entries(NEXT)) {
  say(`${command.padEnd(width)}  ${colors.dim(purpose)}`);
}
print();

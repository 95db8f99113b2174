import { showBulls } from './bulls.js';
import { showHerbert } from './herbert.js';
import { showIsland } from './island.js';
import { colours, heading, say } from './print.js';

const NEXT = {
  "npm run -s herbert -- run challenge -e 'ssrss'": 'judge a program of your own',
  'npm run -s bulls -- hint 0123=1b1c': 'get the next guess',
  'npm run -s island -- run': 'watch the full island',
};

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

showHerbert();
await showBulls();
await showIsland();

heading('Try next', 'each command has --help');
const width = Math.max(...Object.keys(NEXT).map((command) => command.length));
for (const [command, purpose] of Object.entries(NEXT)) {
  say(`${command.padEnd(width)}  ${colours.dim(purpose)}`);
}
console.log();

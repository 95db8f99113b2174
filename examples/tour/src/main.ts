import { showBulls } from './bulls.js';
import { showHerbert } from './herbert.js';
import { showIsland } from './island.js';
import { colours, heading, say } from './print.js';

const NEXT = {
  'npm run playground': 'play all three in a browser',
  'npm run -s herbert -- solve challenge --time 5': 'find that program by search',
  'npm run -s bulls -- play': 'play with a coach',
  'npm run -s island -- run --format map': 'watch the full island',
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

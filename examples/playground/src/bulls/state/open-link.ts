import { dailySecret } from '@kit/bulls-solver/game';
import { notify, type Notice } from '../../shell/notices.js';
import { parseLink } from '../link.js';
import { formatSetup } from '../setup.js';
import { describeDate } from '../words.js';
import { today } from './clock.js';
import { sessions } from './current.js';
import { choose, settings } from './settings.js';

/** Of every seed that the page draws. Only this shows a cut in a link that has its seed last. */
const SEED_LENGTH = 8;
const OPENED = 'The linked game took the place of yours, which is under Earlier games.';

export function openLink(fragment: string): void {
  const { mode, setup, seed, date } = parseLink(fragment);
  choose({ mode, rules: formatSetup(setup) });
  const session = sessions.value[mode];
  if (seed === null) {
    if (date !== session.game.date) explainDate(date);
  } else if (seed !== session.game.seed) {
    const known = session.games.all.find(({ data }) => data.game.seed === seed);
    if (known) session.games.replace(OPENED, known.data, known.key);
    else session.restart(OPENED, { seed });
    if (seed.length < SEED_LENGTH) {
      tell('This link looks cut short, so its secret may not be the one that was shared.');
    }
  }
}

function explainDate(date: string | null): void {
  if (date === null) {
    tell('This link has no date. If it was shared on another day, that puzzle had another secret.');
    return;
  }
  const { practice } = sessions.value;
  const practise = (): void => {
    practice.restart(OPENED, { secret: dailySecret(date, practice.rules) });
    choose({ mode: 'practice' });
  };
  tell(
    `This link is to the puzzle of ${describeDate(date)}. The one below has another secret.`,
    date < today.peek() ? { 'Play that one as practice': practise } : {},
  );
}

function tell(text: string, actions?: Notice['actions']): void {
  notify({ topic: 'link', text, actions, until: settings });
}

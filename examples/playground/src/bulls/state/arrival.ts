// What happens when the address holds a link.
import { dailySecret } from '@kit/bulls-solver/game';
import { describeError, dismiss, notify, type NoticeAction } from '../../shell/notices.js';
import { ask } from '../../shell/question.js';
import { parseLink, type Link } from '../link.js';
import { describeDate } from '../words.js';
import { today } from './clock.js';
import type { HostedTable, Source } from './hosted.js';
import { games, seat } from './seat.js';
import { visit } from './settings.js';
import { choiceOf } from './stores.js';
import { withUndo } from './undo.js';

/** Of every seed that the page draws. Only this shows a cut in a link that has its seed last. */
const SEED_LENGTH = 8;

/** Opens the game that the address names. The link stays there until its question is answered. */
export async function followLink(): Promise<void> {
  const { hash, pathname, search } = location;
  if (hash === '') return;
  dismiss('link');
  try {
    await join(parseLink(hash));
  } catch (error) {
    notify({ topic: 'link', text: `Could not open this link. ${describeError(error)}` });
  }
  if (location.hash === hash) history.replaceState(null, '', pathname + search);
}

async function join(link: Link): Promise<void> {
  const { mode, seed, date } = link;
  const { rules } = choiceOf(link);
  const table = games[mode](rules);
  if (seed === null || seed === table.game.seed) {
    visit(choiceOf(link));
    if (mode === 'daily' && date !== table.game.date) explainDate(date, rules);
  } else if ((await replace(table, { seed })) && seed.length < SEED_LENGTH) {
    tell('This link looks cut short, so its secret may not be the one that was shared.');
  }
}

async function replace(table: HostedTable, source: Source): Promise<boolean> {
  const hasWork = table.isUnderWay || !table.isPlaying;
  const question = {
    title: 'Play the linked game?',
    body: `It replaces your ${table.isPlaying ? 'unfinished' : 'finished'} ${table.mode} game. Undo brings that back.`,
    yes: 'Play the linked game',
    no: 'Keep mine',
  };
  if (hasWork && !(await ask(question))) return false;
  visit(choiceOf(table));
  withUndo(table, 'Open the link', () => {
    table.restart(source);
  });
  return true;
}

function explainDate(date: string | null, rules: string): void {
  if (date === null) {
    tell('This link has no date. If it was shared on another day, that puzzle had another secret.');
    return;
  }
  const text = `This link is to the puzzle of ${describeDate(date)}. The one below has another secret.`;
  if (date >= today.peek()) {
    tell(text);
    return;
  }
  const table = games.practice(rules);
  const secret = dailySecret(date, table.rules);
  const close = (): void => {
    dismiss('link');
  };
  const practise = (): void => {
    close();
    void replace(table, { secret });
  };
  tell(text, [
    { label: 'Play that one as practice', run: practise },
    { label: 'Dismiss', run: close },
  ]);
}

function tell(text: string, actions?: readonly NoticeAction[]): void {
  notify({ topic: 'link', text, actions, until: seat });
}

import type { Rules, Turn } from '@kit/bulls-solver';
import type { JSX } from 'preact';
import { VersionsDialog } from '../../frame/versions.js';
import { Code } from '../parts/code.js';
import { currentGame } from '../state/current.js';
import { isBegun, isOver } from '../state/play.js';
import { describeDate, describePlay, describeReply } from '../words.js';

const TEXTS = {
  title: 'Earlier games',
  note: 'Every game of this mode is kept. The one on show joins this list when you bring back another.',
};

const listReplies = (history: readonly Turn[]): string =>
  history.map(({ reply }) => describeReply(reply)).join('; ');

function showGame(title: string, history: readonly Turn[], rules: Rules): JSX.Element {
  return (
    <>
      <strong>{title}</strong>
      <p class="row">
        {history.map(({ guess, reply }, index) => (
          <span key={index} title={describeReply(reply)}>
            <Code code={guess} rules={rules} inline />
          </span>
        ))}
      </p>
    </>
  );
}

export function EarlierGames(): JSX.Element {
  const session = currentGame();
  if (session.mode === 'guesser') {
    const { collection } = session.games;
    const versions = collection.all.value.flatMap(({ key }) => collection.versions(key));
    return (
      <VersionsDialog
        {...TEXTS}
        versions={versions.slice(1).filter(({ data }) => data.history.length > 0)}
        show={({ data: { history } }) => showGame(listReplies(history), history, session.rules)}
      />
    );
  }
  const others = session.games.all.filter(({ key }) => key !== session.key);
  return (
    <VersionsDialog
      {...TEXTS}
      versions={others.filter(({ data }) => isBegun(data) || isOver(data))}
      show={({ data }) => {
        const { date, history } = data.game;
        const title = `${date ? `${describeDate(date)}: ` : ''}${describePlay(data)}`;
        return showGame(title, history, session.rules);
      }}
      bringBack={(version) => {
        session.save({}, version);
      }}
    />
  );
}

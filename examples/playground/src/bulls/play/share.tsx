import { formatShareText } from '@kit/bulls-solver/game';
import type { JSX } from 'preact';
import { CopyButton } from '../../shell/copy-button.js';
import { formatLink } from '../link.js';
import { describeSetup, nameSetup } from '../setup.js';
import type { Session } from '../state/session.js';
import { describePlay } from '../words.js';

/** The result, and a link to the same game where a date or a seed names it. */
function formatResult({ mode, setup, game, play }: Session): string {
  const { date, seed } = game;
  const name = nameSetup(setup) === 'Custom' ? describeSetup(setup) : nameSetup(setup);
  const hasLink = mode !== 'duel' && (date ?? seed) !== null;
  return formatShareText(game, {
    title: `Bulls and Cows · ${date ?? (mode === 'dodging' ? 'dodging host' : mode)} · ${name}`,
    outcome: describePlay(play),
    link: hasLink ? formatLink({ mode, setup, seed, date }) : '',
  });
}

export function Share({ session }: { readonly session: Session }): JSX.Element {
  const { mode, game } = session;
  const text = formatResult(session);
  const label = mode === 'duel' || game.seed === null ? 'Share' : 'Dare a friend';
  return (
    <CopyButton text={text} label={label} class={mode === 'daily' ? 'primary' : undefined} shares />
  );
}

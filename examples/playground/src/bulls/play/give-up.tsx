import { giveUp } from '@kit/bulls-solver/game';
import { Flag } from 'lucide-preact';
import type { JSX } from 'preact';
import { ask } from '../../shell/question.js';
import type { Table } from '../state/table.js';

async function askToGiveUp(table: Table): Promise<void> {
  const { identity, mode } = table;
  const cost =
    mode === 'daily'
      ? 'The puzzle counts as lost, which ends a streak.'
      : 'The game counts as lost.';
  const body = `You will see the secret and the review. ${cost}`;
  const isSure = await ask({ title: 'Give up?', body, yes: 'Give up', no: 'Keep playing' });
  // Another tab may have ended or replaced the game meanwhile.
  if (isSure && table.identity === identity && table.isPlaying) table.update(giveUp);
}

export function GiveUp({ table }: { readonly table: Table }): JSX.Element {
  return (
    <button type="button" class="plain quit" onClick={() => void askToGiveUp(table)}>
      <Flag /> Give up
    </button>
  );
}

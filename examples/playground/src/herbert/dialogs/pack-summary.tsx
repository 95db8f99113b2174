// A pack that has been read, before it joins the player's own levels.
import type { Level } from '@kit/herbert-grid';
import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../shell/controls.js';
import { closeDialog } from '../../shell/dialog.js';
import { count } from '../../shell/numbers.js';
import { importPack } from '../state/library.js';
import { openPuzzle } from '../state/session.js';

export function PackSummary({
  levels,
  name,
}: {
  levels: readonly Level[];
  name: string;
}): JSX.Element {
  const playFrom = (index: number) => (): void => {
    openPuzzle(importPack(levels, name || 'A pack')[index]);
    closeDialog();
  };
  return (
    <div class="stack level-summary">
      <Button icon={Plus} class="primary" onClick={playFrom(0)}>
        Add the pack’s {count(levels.length, 'level')}
      </Button>
      <ol>
        {levels.map((level, index) => (
          <li key={index}>
            <Button class="link" onClick={playFrom(index)}>
              {level.title ?? level.id}
            </Button>{' '}
            {level.byteLimit !== null && (
              <span class="muted">{count(level.byteLimit, 'byte')}</span>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

// A level that has been read, before it joins the player's own.
import { useSignal } from '@preact/signals';
import { createLevel, LIMITS, type Level, type Rules } from '@kit/herbert-grid';
import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../shell/controls.js';
import { closeDialog } from '../../shell/dialog.js';
import { count } from '../../shell/numbers.js';
import { Board } from '../board/board.js';
import { squaresOf } from '../board/shapes.js';
import { Warnings } from '../parts/aside.js';
import { RULE_NAMES } from '../rules.js';
import { addLevel, findTwin, putLevel } from '../state/library.js';
import { openPuzzle, rules } from '../state/session.js';

export interface Reading {
  readonly level: Level;
  readonly warnings: readonly string[];
  readonly isHoj: boolean;
}

export function LevelSummary({
  level,
  warnings,
  isHoj,
  stem,
}: Reading & { readonly stem: string }): JSX.Element {
  const { width, height, byteLimit } = level;
  const typed = useSignal<string | null>(null);
  const twin = findTwin(level);
  const name = typed.value ?? twin?.level.title ?? level.title ?? stem;
  const suggestsHoj = isHoj && rules.value !== 'hoj';

  const playUnder =
    (chosen: Rules) =>
    (event?: Event): void => {
      event?.preventDefault();
      const named = createLevel({ ...level, title: name.trim() || null });
      if (twin && twin.level.title !== named.title) putLevel(twin.id, named);
      openPuzzle(twin?.id ?? addLevel(named));
      rules.value = chosen;
      closeDialog();
    };

  return (
    <form class="stack level-summary" onSubmit={playUnder(rules.value)}>
      <div class="illustrated">
        <Board level={level} />
        <div class="stack">
          <label class="field">
            Name
            <input
              maxLength={LIMITS.title}
              placeholder="Untitled level"
              value={name}
              onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
            />
          </label>
          <p class="muted">
            {width} by {height}, {count(squaresOf(level, 'white').length, 'white pad')},{' '}
            {byteLimit === null ? 'no byte limit' : `at most ${count(byteLimit, 'byte')}`}.{' '}
            {twin && 'You have this level already.'}
          </p>
        </div>
      </div>
      <Warnings texts={warnings} />
      {suggestsHoj && (
        <p>
          This looks like a level of Herbert Online Judge, and you play under{' '}
          {RULE_NAMES[rules.value]} rules.
        </p>
      )}
      <div class="row">
        <button type="submit" class="primary">
          <Play /> Play this level
        </button>
        {suggestsHoj && <Button onClick={playUnder('hoj')}>Play under HOJ rules</Button>}
      </div>
    </form>
  );
}

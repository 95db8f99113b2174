// A level that has been read, before it joins the player's own.
import { useSignal } from '@preact/signals';
import { createLevel, LIMITS, type Rules } from '@kit/herbert-grid';
import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { count } from '../../shell/numbers.js';
import { Board } from '../board/board.js';
import { squaresOf } from '../board/shapes.js';
import { RULE_NAMES } from '../rules.js';
import { closeDialog } from '../state/dialogs.js';
import { addLevel, findTwin, putLevel } from '../state/library.js';
import { openPuzzle, rules } from '../state/session.js';
import type { Reading } from './level-files.js';
import { Warnings } from './warnings.js';

interface LevelSummaryProps extends Reading {
  readonly fileName: string;
}

export function LevelSummary({ level, warnings, isHoj, fileName }: LevelSummaryProps): JSX.Element {
  const { width, height, byteLimit } = level;
  const typed = useSignal<string | null>(null);
  const twin = findTwin(level);
  const stem = fileName.replace(/\.\w+$/, '').slice(0, LIMITS.title);
  const name = typed.value ?? twin?.level.title ?? level.title ?? stem;
  const suggestsHoj = isHoj && rules.value !== 'hoj';

  const playUnder = (chosen: Rules) => (): void => {
    const named = createLevel({ ...level, title: name.trim() || null });
    if (twin) putLevel({ id: twin.id, level: named });
    openPuzzle(twin?.id ?? addLevel(named));
    rules.value = chosen;
    closeDialog();
  };

  return (
    <div class="stack level-summary">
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
        <button type="button" class="primary" onClick={playUnder(rules.value)}>
          <Play /> Play this level
        </button>
        {suggestsHoj && (
          <button type="button" onClick={playUnder('hoj')}>
            Play under HOJ rules
          </button>
        )}
      </div>
    </div>
  );
}

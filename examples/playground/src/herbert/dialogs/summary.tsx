// A level or a pack that has been read, before it joins the player's own.
import { createLevel, LIMITS, type Level, type Rules } from '@kit/herbert-grid';
import { useSignal } from '@preact/signals';
import { Play, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button, Input, instead } from '../../shell/controls.js';
import { closeDialog } from '../../shell/dialog.js';
import { count } from '../../shell/words.js';
import { Board } from '../board/board.js';
import { squaresOf } from '../board/shapes.js';
import { Warnings } from '../parts.js';
import { addLevel, findTwin, importPack, putLevel } from '../state/library.js';
import { openPuzzle, rules } from '../state/session.js';
import { RULE_NAMES } from '../wording.js';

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
}: Reading & { stem: string }): JSX.Element {
  const { width, height, byteLimit } = level;
  const typed = useSignal<string | null>(null);
  const twin = findTwin(level);
  const name = typed.value ?? twin?.level.title ?? level.title ?? stem;
  const suggestsHoj = isHoj && rules.value !== 'hoj';

  const playUnder = (chosen: Rules) => (): void => {
    const named = createLevel({ ...level, title: name.trim() || null });
    if (twin && twin.level.title !== named.title) putLevel(twin.id, named);
    openPuzzle(twin?.id ?? addLevel(named));
    rules.value = chosen;
    closeDialog();
  };

  return (
    <form class="stack level-summary" onSubmit={instead(playUnder(rules.value))}>
      <div class="illustrated">
        <Board level={level} />
        <div class="stack">
          <Input
            caption="Name"
            maxLength={LIMITS.title}
            placeholder="Untitled level"
            value={name}
            onChange={(text) => (typed.value = text)}
          />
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

export function PackSummary({ levels, name }: { levels: Level[]; name: string }): JSX.Element {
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

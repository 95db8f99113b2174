import {
  BookOpen,
  ChevronLeft,
  ChevronRight,
  FolderOpen,
  LayoutGrid,
  PencilRuler,
  Play,
  Share2,
  type LucideIcon,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { count } from '../../shell/numbers.js';
import { openDialog, type DialogName } from '../state/dialogs.js';
import { isBuilding, neighbour, pack, puzzle, titleOf } from '../state/library.js';
import { openPuzzle, rules } from '../state/session.js';
import { shortestWin, starsFor } from '../state/wins.js';
import { buildOnThisLevel } from '../state/workshop.js';
import { IconButton } from './icon-button.js';
import { Stars } from '../board/stars.js';

function Neighbour({ offset }: { readonly offset: 1 | -1 }): JSX.Element {
  const id = neighbour(offset);
  return (
    <IconButton
      icon={offset > 0 ? ChevronRight : ChevronLeft}
      label={offset > 0 ? 'Following level' : 'Previous level'}
      disabled={!id}
      onClick={() => {
        if (id) openPuzzle(id);
      }}
    />
  );
}

function playThisLevel(): void {
  openPuzzle(puzzle.value.id);
}

export function LevelBar(): JSX.Element {
  const { level, builtIn } = puzzle.value;
  const best = shortestWin('best', puzzle.value, rules.value);
  const show = (name: DialogName) => (): void => {
    openDialog.value = name;
  };
  const actions: [LucideIcon, string, () => void][] = [
    [LayoutGrid, 'Levels', show('levels')],
    [FolderOpen, 'Open', show('open')],
    isBuilding.value ? [Play, 'Play', playThisLevel] : [PencilRuler, 'Edit', buildOnThisLevel],
    [Share2, 'Share', show('share')],
    [BookOpen, 'Guide', show('guide')],
  ];
  return (
    <div class="level-bar">
      <div class="level-name" data-repeat>
        <Neighbour offset={-1} />
        <Neighbour offset={1} />
        <div>
          <h1 tabIndex={-1} title={titleOf(level)}>
            {titleOf(level)}
          </h1>
          <p class="muted">
            {builtIn ? `Level ${builtIn.number} of ${pack.length}` : 'Your level'}
            <Stars count={starsFor(puzzle.value, best?.bytes)} />
            {best && `Best ${count(best.bytes, 'byte')}`}
          </p>
        </div>
      </div>
      <div class="actions">
        {actions.map(([Icon, caption, act], index) => (
          <button type="button" key={index} onClick={act}>
            <Icon /> {caption}
          </button>
        ))}
      </div>
    </div>
  );
}

import { FolderOpen, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../../shell/controls.js';
import { closing, Dialog, opener } from '../../shell/dialog.js';
import { Board } from '../board/board.js';
import { Stars } from '../parts.js';
import { ownPuzzles, pack, puzzle, titleOf, type Puzzle } from '../state/library.js';
import { draftOn } from '../state/program.js';
import { openPuzzle, rules } from '../state/session.js';
import { shortestWin, starsFor } from '../state/wins.js';
import { buildNewLevel } from '../state/workshop.js';
import { RULE_NAMES } from '../wording.js';
import { OpenLevel } from './open.js';

function bestBytes(of: Puzzle): number | undefined {
  return shortestWin('player', of, rules.value)?.bytes;
}

function showCard(of: Puzzle): JSX.Element {
  const { id, level, number } = of;
  const bytes = bestBytes(of);
  const limit = level.byteLimit === null ? 'No limit' : `Limit ${level.byteLimit}`;
  const unsolved = draftOn(id).draft.trim() ? 'Started' : '';
  return (
    <Button
      key={id}
      once
      class="level-card"
      aria-current={id === puzzle.value.id}
      onClick={closing(openPuzzle.bind(null, id))}
    >
      <Board level={level} />
      <strong>
        {number && <span class="muted">{number} </span>}
        {titleOf(level)}
      </strong>
      <span class="muted">
        {[limit, bytes === undefined ? unsolved : `Best ${bytes}`].filter(Boolean).join(' · ')}
      </span>
      <Stars count={starsFor(of, bytes)} />
    </Button>
  );
}

export function Picker(): JSX.Element {
  useEffect(() => {
    document.querySelector<HTMLElement>('.level-card[aria-current=true]')?.focus();
  }, []);
  const stars = pack.map((each) => starsFor(each, bestBytes(each)));
  return (
    <Dialog title="Levels" wide>
      <div class="row spread">
        <p class="muted">
          {stars.filter(Boolean).length} of {pack.length} solved, with{' '}
          {stars.reduce((sum, count) => sum + count)} of {3 * pack.length} stars, under{' '}
          {RULE_NAMES[rules.value]} rules.
        </p>
        <div class="row">
          <Button icon={Plus} onClick={closing(buildNewLevel)}>
            New level
          </Button>
          <Button icon={FolderOpen} onClick={opener(<OpenLevel />)}>
            Open a file
          </Button>
        </div>
      </div>
      <div class="level-cards">{pack.map(showCard)}</div>
      {[...new Set(ownPuzzles.value.map((own) => own.pack))].map((name) => (
        <section key={name} class="stack">
          <h3>{name ?? 'Your levels'}</h3>
          <div class="level-cards">
            {ownPuzzles.value.filter((own) => own.pack === name).map(showCard)}
          </div>
        </section>
      ))}
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { VersionsDialog } from '../../frame/versions.js';
import { Board } from '../board/board.js';
import { Listing } from '../parts.js';
import { drafts, ownLevels } from '../state/formats.js';
import { puzzleId, titleOf } from '../state/library.js';
import { draft } from '../state/program.js';

export function EarlierPrograms(): JSX.Element {
  const seen = new Set(['', draft.value]);
  const isNew = (source: string): boolean => !seen.has(source) && Boolean(seen.add(source));
  return (
    <VersionsDialog
      note="Your programs for this level. The one in the editor joins them when you bring one back."
      versions={drafts.versions(puzzleId.value).filter(({ data }) => isNew(data.draft))}
      show={({ data }) => <Listing source={data.draft} />}
    />
  );
}

export function EarlierGrids(): JSX.Element {
  return (
    <VersionsDialog
      note="This level as it was before each change."
      versions={ownLevels.versions(puzzleId.value).slice(1)}
      show={({ data: { level } }) => (
        <div class="illustrated">
          <Board level={level} /> <strong>{titleOf(level)}</strong>
        </div>
      )}
    />
  );
}

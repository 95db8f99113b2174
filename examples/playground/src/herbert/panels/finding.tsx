// How the search is going, or how it ended.
import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../shell/controls.js';
import { download } from '../../shell/files.js';
import { count, withCommas } from '../../shell/numbers.js';
import { Listing } from '../parts/listing.js';
import { RULE_NAMES } from '../rules.js';
import { WORKERS, type Finding, type Start } from '../state/finder.js';
import { fingerprint } from '../state/grids.js';
import { puzzle, titleOf } from '../state/library.js';
import { MAX_PROGRAM_LENGTH } from '../state/schemas.js';
import { rules } from '../state/session.js';

const MAX_SAVINGS_SHOWN = 3;

const ENDINGS: Record<NonNullable<Finding['outcome']>, string> = {
  minimal: 'Done: no shorter program exists.',
  exhausted: 'Done: it has tried all the shapes that it knows.',
  target: 'Done.',
  budget: 'Time is up. A longer search may find a shorter one.',
  aborted: 'Cancelled.',
  unwinnable: 'No program wins this level under these rules.',
  'not-found': 'It found no program of that form that wins.',
  failed: 'The search failed.',
};

export function describeStart({ kind, bytes }: Start): string {
  if (kind === 'template') return 'your template';
  return `${kind === 'best' ? 'your best' : 'the program in the editor'}, of ${count(bytes, 'byte')}`;
}

function describeEnding(outcome: keyof typeof ENDINGS, start?: Start): string {
  const isComplete = outcome === 'minimal' || outcome === 'exhausted';
  return isComplete && start?.kind === 'template'
    ? 'Done: it found nothing shorter of that form.'
    : ENDINGS[outcome];
}

/** Names the search's puzzle if it is not the one on show. */
function describeSubject({ on, rules: searched }: Finding): string {
  const { id, level } = puzzle.value;
  if (on.id !== id) return `For “${titleOf(on.level)}”:`;
  if (fingerprint(on.level) !== fingerprint(level)) return 'For the grid before it was edited:';
  return searched === rules.value ? '' : `Under ${RULE_NAMES[searched]} rules:`;
}

function TooLong({ source, bytes }: { source: string; bytes: number }): JSX.Element {
  return (
    <div class="aside warning">
      <p>
        The shortest so far has {count(bytes, 'byte')}: too long for the editor, which holds{' '}
        {count(MAX_PROGRAM_LENGTH, 'character')}.
      </p>
      <Button
        icon={Download}
        class="small"
        once
        onClick={() => {
          download('program.h', source);
        }}
      >
        Download it
      </Button>
    </div>
  );
}

export function SearchStatus({ finding }: { readonly finding: Finding }): JSX.Element {
  const { outcome, error, progress, maxSeconds, start, nearest } = finding;
  const seconds = Math.min(progress?.seconds ?? 0, maxSeconds);
  const savings = progress?.from?.changes.slice(0, MAX_SAVINGS_SHOWN) ?? [];
  return (
    <>
      {!outcome && (
        <progress aria-label="Search time" max={maxSeconds} value={progress && seconds} />
      )}
      <p class="row spread muted">
        <span aria-live="polite">
          {describeSubject(finding)}{' '}
          {outcome ? describeEnding(outcome, start) : `Searching on ${count(WORKERS, 'worker')}…`}{' '}
          {error}
        </span>
        {!outcome && progress && (
          <span class="readout">
            {Math.floor(seconds)} of {maxSeconds} s
          </span>
        )}
      </p>
      {start && (
        <p class="muted">
          It started from {describeStart(start)}. {savings.map(withCommas).join(' ')}
        </p>
      )}
      {nearest && (
        <>
          <p>This one came nearest, with {count(nearest.pressed, 'pad')}:</p>
          <Listing source={nearest.source} />
        </>
      )}
      {progress && progress.source.length > MAX_PROGRAM_LENGTH && <TooLong {...progress} />}
    </>
  );
}

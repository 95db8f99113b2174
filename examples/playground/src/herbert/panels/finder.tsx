// The search: its button, how it is going, and what it found.
import type { SearchProgress } from '@kit/herbert-grid/search';
import { useSignal } from '@preact/signals';
import { Sparkles, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { bind, Button, Select } from '../../shell/controls.js';
import { SaveFile } from '../../shell/files.js';
import { reveal, revealing } from '../../shell/focus.js';
import { count, formatNumber, withCommas } from '../../shell/words.js';
import { Listing } from '../parts.js';
import { cancelSearch, finding, nextStart, startSearch, WORKERS } from '../state/finder.js';
import type { Finding, Start } from '../state/finder.js';
import { fingerprint } from '../state/grids.js';
import { puzzle, titleOf } from '../state/library.js';
import { draft, loadProgram } from '../state/program.js';
import { MAX_PROGRAM_LENGTH } from '../state/schemas.js';
import { rules } from '../state/session.js';
import { shortestWin } from '../state/wins.js';
import { RULE_NAMES } from '../wording.js';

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

function describeStart({ kind, bytes }: Start): string {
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

function SearchStatus({ finding }: { readonly finding: Finding }): JSX.Element {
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
      {progress && progress.source.length > MAX_PROGRAM_LENGTH && (
        <div class="aside warning">
          <p>
            The shortest so far has {count(progress.bytes, 'byte')}: too long for the editor, which
            holds {count(MAX_PROGRAM_LENGTH, 'character')}.
          </p>
          <SaveFile name="program.h" content={() => progress.source} caption="Download it" />
        </div>
      )}
    </>
  );
}

const DURATIONS: Record<string, string> = { 10: '10 s', 60: '1 min', 600: '10 min' };

/** Hidden until asked for, so that the search can tell what is possible without spoiling it. */
function Find({ filled }: { readonly filled?: SearchProgress }): JSX.Element | null {
  const found = filled ?? shortestWin('search', puzzle.value, rules.value);
  if (!found) return null;
  const { source, bytes } = found;
  const use = loadProgram.bind(null, puzzle.value.id, source, 'search');
  const saving = (shortestWin('player', puzzle.value, rules.value)?.bytes ?? NaN) - bytes;
  return (
    <details class="find" onToggle={revealing('.find')}>
      <summary>
        Found {count(bytes, 'byte')}
        {saving > 0 && `, ${formatNumber(saving)} fewer than yours`}
        {saving <= 0 && ', no better than yours'}
      </summary>
      <div>
        <Listing source={source} />
        <Button disabled={source === draft.value} onClick={use}>
          Use it
        </Button>
      </div>
    </details>
  );
}

export function Finder(): JSX.Element {
  const seconds = useSignal('10');
  const isSearching = finding.value !== null && !finding.value.outcome;
  // A search that has ended concerns its own level alone.
  const status = isSearching || finding.value?.on.id === puzzle.value.id ? finding.value : null;
  // A filled template is wanted even if an earlier search found a shorter program.
  const isFilling =
    status?.start?.kind === 'template' &&
    status.on.level === puzzle.value.level &&
    status.rules === rules.value;
  function toggle(): void {
    if (isSearching) cancelSearch();
    else void startSearch(Number(seconds.value));
    reveal('.finder');
  }
  return (
    <section class="panel stack finder" aria-label="Search">
      <div class="row">
        <Button icon={isSearching ? Square : Sparkles} once onClick={toggle}>
          {isSearching ? 'Cancel the search' : 'Find a shorter program'}
        </Button>
        {!isSearching && <Select label="Search for" options={DURATIONS} {...bind(seconds)} />}
      </div>
      <Find key={puzzle.value.id} filled={isFilling ? status.progress : undefined} />
      {status && <SearchStatus finding={status} />}
      {!status && nextStart.value && (
        <p class="muted">It starts from {describeStart(nextStart.value)}.</p>
      )}
    </section>
  );
}

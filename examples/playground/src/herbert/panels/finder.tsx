import { useSignal } from '@preact/signals';
import { Sparkles, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { Listing } from '../editor/listing.js';
import { cancelSearch, finding, startSearch, WORKERS, type Finding } from '../state/finder.js';
import { draft, loadProgram } from '../state/program.js';
import { shortestWin } from '../state/progress.js';
import { puzzle, rules } from '../state/session.js';
import { counted } from '../wording.js';

const DURATIONS = { 10: '10 s', 60: '1 min', 600: '10 min' };

const ENDINGS: Record<NonNullable<Finding['outcome']>, string> = {
  minimal: 'Done: no shorter program exists.',
  exhausted: 'Done: it has tried all the shapes that it knows.',
  target: 'Done.',
  budget: 'Time is up. A longer search may find a shorter one.',
  aborted: 'Cancelled.',
  unwinnable: 'No program wins this level under these rules.',
  failed: 'The search failed.',
};

function Progress({ outcome, error, progress, maxSeconds }: Finding): JSX.Element {
  const seconds = Math.min(progress?.seconds ?? 0, maxSeconds);
  return (
    <>
      {!outcome && <progress aria-label="Search time" max={maxSeconds} value={seconds} />}
      <p class="row spread muted">
        <span aria-live="polite">
          {outcome ? ENDINGS[outcome] : `Searching on ${counted(WORKERS, 'worker')}…`} {error}
        </span>
        {!outcome && (
          <span class="readout">
            {Math.floor(seconds)} of {maxSeconds} s
          </span>
        )}
      </p>
    </>
  );
}

/** Hidden until asked for, so that the search can tell what is possible without spoiling it. */
function Find(): JSX.Element | null {
  const found = shortestWin('found', puzzle.value, rules.value);
  if (!found) return null;
  const { source, bytes } = found;
  const saving = (shortestWin('best', puzzle.value, rules.value)?.bytes ?? NaN) - bytes;
  return (
    <details class="find">
      <summary>
        Found {counted(bytes, 'byte')}
        {saving > 0 && `, ${saving} fewer than yours`}
        {saving <= 0 && ', no better than yours'}
      </summary>
      <div>
        <Listing source={source} />
        <button
          type="button"
          aria-disabled={source === draft.value}
          onClick={() => {
            loadProgram(source);
          }}
        >
          Use it
        </button>
      </div>
    </details>
  );
}

export function Finder(): JSX.Element {
  const seconds = useSignal(10);
  const isSearching = finding.value !== null && !finding.value.outcome;
  return (
    <section class="panel stack finder" aria-label="Search">
      <div class="row">
        <button
          type="button"
          onClick={isSearching ? cancelSearch : () => void startSearch(seconds.value)}
        >
          {isSearching ? <Square /> : <Sparkles />}
          {isSearching ? 'Cancel the search' : 'Find a shorter program'}
        </button>
        <select
          aria-label="Search for"
          value={seconds.value}
          disabled={isSearching}
          onChange={({ currentTarget }) => (seconds.value = Number(currentTarget.value))}
        >
          {Object.entries(DURATIONS).map(([value, caption]) => (
            <option key={value} value={value}>
              {caption}
            </option>
          ))}
        </select>
      </div>
      {finding.value && <Progress {...finding.value} />}
      <Find key={puzzle.value.id} />
    </section>
  );
}

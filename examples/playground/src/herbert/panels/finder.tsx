import { useSignal } from '@preact/signals';
import { Sparkles, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { count } from '../../shell/numbers.js';
import { Listing } from '../editor/listing.js';
import { reveal } from '../../shell/focus.js';
import { cancelSearch, finding, nextStart, startSearch } from '../state/finder.js';
import { puzzle } from '../state/library.js';
import { draft, loadProgram } from '../state/program.js';
import { rules } from '../state/session.js';
import { shortestWin } from '../state/wins.js';
import { describeStart, SearchStatus } from './finding.js';

const DURATIONS = { 10: '10 s', 60: '1 min', 600: '10 min' };

/** Hidden until asked for, so that the search can tell what is possible without spoiling it. */
function Find(): JSX.Element | null {
  const found = shortestWin('found', puzzle.value, rules.value);
  if (!found) return null;
  const { source, bytes } = found;
  const saving = (shortestWin('best', puzzle.value, rules.value)?.bytes ?? NaN) - bytes;
  return (
    <details
      class="find"
      onToggle={() => {
        reveal('.find');
      }}
    >
      <summary>
        Found {count(bytes, 'byte')}
        {saving > 0 && `, ${saving} fewer than yours`}
        {saving <= 0 && ', no better than yours'}
      </summary>
      <div>
        <Listing source={source} />
        <button
          type="button"
          aria-disabled={source === draft.value}
          onClick={() => {
            loadProgram(puzzle.value.id, source, 'search');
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
          onClick={() => {
            if (isSearching) cancelSearch();
            else void startSearch(seconds.value);
            reveal('.finder');
          }}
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
      <Find key={puzzle.value.id} />
      {finding.value && <SearchStatus finding={finding.value} />}
      {!finding.value && nextStart.value && (
        <p class="muted">It starts from {describeStart(nextStart.value)}.</p>
      )}
    </section>
  );
}

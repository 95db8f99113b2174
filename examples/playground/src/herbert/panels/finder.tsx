import { useSignal } from '@preact/signals';
import type { SearchProgress } from '@kit/herbert-grid/search';
import { Sparkles, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button, Select } from '../../shell/controls.js';
import { count, formatNumber } from '../../shell/numbers.js';
import { Listing } from '../parts/listing.js';
import { reveal } from '../../shell/focus.js';
import { cancelSearch, finding, nextStart, startSearch } from '../state/finder.js';
import { puzzle } from '../state/library.js';
import { draft, loadProgram } from '../state/program.js';
import { rules } from '../state/session.js';
import { shortestWin } from '../state/wins.js';
import { describeStart, SearchStatus } from './finding.js';

const DURATIONS = { 10: '10 s', 60: '1 min', 600: '10 min' };

/** Hidden until asked for, so that the search can tell what is possible without spoiling it. */
function Find({ filled }: { readonly filled?: SearchProgress }): JSX.Element | null {
  const found = filled ?? shortestWin('search', puzzle.value, rules.value);
  if (!found) return null;
  const { source, bytes } = found;
  const saving = (shortestWin('player', puzzle.value, rules.value)?.bytes ?? NaN) - bytes;
  return (
    <details
      class="find"
      onToggle={() => {
        reveal('.find');
      }}
    >
      <summary>
        Found {count(bytes, 'byte')}
        {saving > 0 && `, ${formatNumber(saving)} fewer than yours`}
        {saving <= 0 && ', no better than yours'}
      </summary>
      <div>
        <Listing source={source} />
        <Button
          disabled={source === draft.value}
          onClick={() => {
            loadProgram(puzzle.value.id, source, 'search');
          }}
        >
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
        {!isSearching && (
          <Select<string>
            label="Search for"
            options={DURATIONS}
            value={seconds.value}
            onChange={(chosen) => (seconds.value = chosen)}
          />
        )}
      </div>
      <Find key={puzzle.value.id} filled={isFilling ? status.progress : undefined} />
      {status && <SearchStatus finding={status} />}
      {!status && nextStart.value && (
        <p class="muted">It starts from {describeStart(nextStart.value)}.</p>
      )}
    </section>
  );
}

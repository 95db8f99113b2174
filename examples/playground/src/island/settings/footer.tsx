// The dialog's last line: what is wrong, the way to it, and Start.
import { countStartingAnimals, type ErrorPlace } from '@kit/island-sim';
import type { JSX } from 'preact';
import { formatShort } from '../numbers.js';
import { fieldHint, PROBLEM_ID } from './fields.js';
import { showField } from './form.js';
import type { Verdict } from './judge.js';
import { showLine } from './yaml.js';

export function showPlace({ line, path }: ErrorPlace): void {
  if (line !== undefined) showLine(line);
  else if (path !== undefined) showField(path);
}

interface FooterProps {
  readonly verdict: Verdict;
  readonly isForm: boolean;
  readonly isStarting: boolean;
}

export function Footer({ verdict, isForm, isStarting }: FooterProps): JSX.Element {
  const { config, problem, warning, place } = verdict;
  const isPlaced = isForm ? place.path !== undefined && place.path !== 'species' : place.line;
  return (
    <footer class="row">
      <p id={PROBLEM_ID} role="status" class={problem ? 'problem' : warning ? 'warning' : 'muted'}>
        {problem ??
          warning ??
          fieldHint.value ??
          (config && `Starts with about ${formatShort(countStartingAnimals(config))} animals.`)}
      </p>
      {problem && isPlaced ? (
        <button type="submit">Show me</button>
      ) : (
        <button type="submit" class="primary" aria-disabled={!config || isStarting}>
          {isStarting ? 'Starting…' : 'Start'}
        </button>
      )}
    </footer>
  );
}

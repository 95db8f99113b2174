// A species' accounts: what it ate, how it died, why it had no more young, and what to change.
import type { Accounts, Advice, Counts } from '@kit/island-sim';
import type { JSX } from 'preact';
import { Button, Select } from '../../shell/controls.js';
import { formatNumber } from '../../shell/words.js';
import { formatShort, isAnimal, optionsOf, total } from '../kinds.js';
import { Bar } from '../parts.js';
import { startNew } from '../run/open.js';
import { accounts, asked, currentWorld } from '../run/state.js';
import { openSettings } from '../settings/dialog.js';
import { draftOf, replaceDraft } from '../settings/draft.js';
import { showField } from '../settings/form.js';
import { inFormTerms, labelOf } from '../settings/labels.js';

function Shares({ title, counts }: { title: string; counts: Counts }): JSX.Element {
  const rows = Object.entries(counts).filter(([, count]) => count > 0);
  return (
    <div>
      <h3>{title}</h3>
      {rows.length === 0 && <p class="muted">None</p>}
      {rows
        .sort(([, a], [, b]) => b - a)
        .map(([name, count]) => (
          <p key={name}>
            <span>{labelOf(name)}</span> {formatShort(count)}
            <Bar share={count / total(counts)} />
          </p>
        ))}
    </div>
  );
}

function tryOut({ set }: Advice): void {
  const edits = Object.fromEntries(Object.entries(set).map(([path, to]) => [path, String(to)]));
  const draft = { ...draftOf(currentWorld()), edits, repeats: true };
  replaceDraft('Replaced your settings with the advice.', draft);
  openSettings();
  showField(Object.keys(set)[0]);
}

function runAgain(): Promise<void> {
  const world = currentWorld();
  return startNew({ ...world, config: { ...world.config, seed: world.seed } });
}

function showAdvice(advice: Advice): JSX.Element {
  return (
    <p key={advice.key} class="advice">
      {inFormTerms(advice.message)}{' '}
      {Object.keys(advice.set).length > 0 && (
        <Button class="link" onClick={tryOut.bind(null, advice)}>
          Try it
        </Button>
      )}
    </p>
  );
}

function Report(figures: Accounts): JSX.Element {
  const { fromTick, toTick, births, advice } = figures;
  return (
    <>
      <p class="row muted">
        {toTick > fromTick
          ? `Ticks ${formatNumber(fromTick + 1)} to ${formatNumber(toTick)}: ${formatNumber(births)} born.`
          : 'The accounts start here. Play to fill them.'}
        {fromTick > 0 && (
          <Button class="link" once onClick={runAgain}>
            Run again, with accounts from tick 0
          </Button>
        )}
      </p>
      {toTick > fromTick && advice.map(showAdvice)}
      {toTick > fromTick && (
        <div class="accounts">
          <Shares title="Food, in kg" counts={figures.foodKg} />
          <Shares title="Deaths" counts={figures.deaths} />
          <Shares title="Eaten by" counts={figures.eatenBy} />
          <Shares title="Turns without young" counts={figures.breeding} />
        </div>
      )}
    </>
  );
}

export function Why(): JSX.Element {
  const options = optionsOf(currentWorld().kinds.filter(isAnimal));
  const name = asked.value && asked.value in options ? asked.value : '';
  return (
    <section class="panel stack why" aria-labelledby="why-title">
      <div class="row">
        <h2 id="why-title">Why?</h2>
        <Select
          label="Species to explain"
          options={{ '': 'Choose a species…', ...options }}
          value={name}
          onChange={(chosen) => (asked.value = chosen)}
        />
        {!name && <p class="muted">See what it eats, how it dies and what stops it breeding.</p>}
      </div>
      {accounts.value?.species === name && <Report {...accounts.value} />}
    </section>
  );
}

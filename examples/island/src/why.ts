// `island run --why`: a species' accounts.
import type { Accounts, Counts, Island, RunOptions } from '@kit/island-sim';

/** Long enough for most species to show whether they last. */
export const WHY_TICKS = 800;

/** Where nothing else would end the run: once the species is gone for good, or after `WHY_TICKS`. */
export function untilExplained(island: Island, species: string): RunOptions['until'] {
  const lastTick = island.stats.tick + WHY_TICKS;
  const lastEntry = island.scenario.at(-1)?.tick ?? 0;
  return ({ tick, population }) =>
    tick >= lastEntry && (population[species] === 0 || tick >= lastTick);
}

/** `tooFewPlants` as `too few plants`. */
const inWords = (key: string): string =>
  key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

const format = (amount: number): string =>
  amount.toLocaleString(
    'en-US',
    amount < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 },
  );

/** A heading, then the amounts that are not zero with their shares, largest first. */
function section(heading: string, amounts: Counts): string[] {
  const entries = Object.entries(amounts).filter(([, amount]) => amount > 0);
  if (entries.length === 0) return [`${heading}: none`];
  const total = entries.reduce((sum, [, amount]) => sum + amount, 0);
  const lines = entries
    .sort(([, a], [, b]) => b - a)
    .map(([key, amount]) => {
      const share = `${Math.round((100 * amount) / total)}%`;
      return `  ${inWords(key).padEnd(16)}${format(amount).padStart(11)}${share.padStart(6)}`;
    });
  return [heading, ...lines];
}

/** The accounts for people. They end with the advice. */
export function drawAccounts(accounts: Accounts, alive: number): string {
  const { species, fromTick, toTick, births, advice } = accounts;
  return [
    `${species}, ticks ${fromTick} to ${toTick}: ${format(births)} born, ${format(alive)} alive at the end`,
    ...section('Food, kg', accounts.foodKg),
    ...section('Deaths', accounts.deaths),
    ...section('Eaten by', accounts.eatenBy),
    ...section('Turns without young', accounts.breeding),
    '',
    ...advice.map(({ message }) => message),
  ].join('\n');
}

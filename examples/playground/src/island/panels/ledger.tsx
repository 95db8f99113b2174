// What happened in the last tick, to all animals or to the species whose layer is shown.
import type { Counts, TickStats } from '@kit/island-sim';
import type { JSX } from 'preact';
import { formatNumber } from '../../shell/numbers.js';
import { total, type Kind } from '../kinds.js';
import { focus, type Frame } from '../run/state.js';

const MOST_HUNTS = 12;

interface Hunt {
  readonly hunter: Kind;
  readonly prey: Kind;
  readonly kills: number;
}

function huntsOf(kinds: readonly Kind[], { kills }: TickStats): Hunt[] {
  return kinds
    .filter(({ name }) => Object.hasOwn(kills, name))
    .flatMap((hunter) =>
      kinds
        .filter(({ name }) => Object.hasOwn(kills[hunter.name], name))
        .map((prey) => ({ hunter, prey, kills: kills[hunter.name][prey.name] })),
    );
}

export function Ledger({ frame: { world, stats } }: { readonly frame: Frame }): JSX.Element {
  const kind = focus.value?.group === 'plants' ? undefined : focus.value;
  const count = (counts: Counts): number => (kind ? counts[kind.name] : total(counts));
  const { eaten, starved, aged } = stats.deaths;
  const figures = { Born: stats.births, Eaten: eaten, Starved: starved, 'Died old': aged };
  const all = huntsOf(world.kinds, stats);
  // One species' hunts keep their places, so that the eye can follow them from tick to tick.
  const hunts = kind
    ? all.filter(({ hunter, prey }) => hunter === kind || prey === kind)
    : all
        .filter(({ kills }) => kills > 0)
        .sort((a, b) => b.kills - a.kills)
        .slice(0, MOST_HUNTS);
  return (
    <section class="panel ledger" aria-labelledby="ledger-title">
      <div class="stack">
        <h2 id="ledger-title">{kind ? `${kind.title}, in the last tick` : 'In the last tick'}</h2>
        <dl class="figures">
          {Object.entries(figures).map(([name, counts]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{formatNumber(count(counts))}</dd>
            </div>
          ))}
        </dl>
      </div>
      <div class="stack">
        <h2>Who ate whom</h2>
        <ul class="hunts">
          {hunts.length === 0 && <li class="muted">Nobody was caught.</li>}
          {hunts.map(({ hunter, prey, kills }, place) => (
            <li key={place} title={`${hunter.title} ate ${prey.name}`}>
              <span class="emoji" role="img" aria-label={hunter.title}>
                {hunter.emoji}
              </span>
              <span class="muted">ate</span>
              <strong>{formatNumber(kills)}</strong>
              <span class="emoji" role="img" aria-label={prey.title}>
                {prey.emoji}
              </span>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}

// What happened in the last tick, to all animals or to the species whose layer is shown.
import type { Counts, TickStats } from '@kit/island-sim';
import type { JSX } from 'preact';
import { formatNumber } from '../../shell/numbers.js';
import { total, type Kind } from '../kinds.js';
import { focus, type Frame } from '../run/state.js';
import { Emoji, Figures } from '../parts.js';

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

export function Ledger({ world, stats }: Frame): JSX.Element {
  const kind = focus.value?.group === 'plants' ? undefined : focus.value;
  const count = (counts: Counts): string => formatNumber(kind ? counts[kind.name] : total(counts));
  const { eaten, starved, aged, other } = stats.deaths;
  const deaths = { Eaten: count(eaten), Starved: count(starved), 'Died old': count(aged) };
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
        <Figures Born={count(stats.births)} {...deaths} {...(other && { Other: count(other) })} />
      </div>
      <div class="stack">
        <h2>Who ate whom</h2>
        <ul class="hunts">
          {hunts.length === 0 && <li class="muted">Nobody was caught.</li>}
          {hunts.map(({ hunter, prey, kills }, place) => (
            <li key={place} title={`${hunter.title} ate ${prey.name}`}>
              <Emoji emoji={hunter.emoji} label={hunter.title} />
              <span class="muted">ate</span>
              <strong>{formatNumber(kills)}</strong>
              <Emoji emoji={prey.emoji} label={prey.title} />
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}

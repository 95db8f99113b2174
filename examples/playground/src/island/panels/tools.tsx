import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { reveal } from '../../shell/focus.js';
import { describeError, dismiss, notify } from '../../shell/notices.js';
import { Segmented } from '../../shell/controls.js';
import { kindsOf } from '../kinds.js';
import { region, side, tool, TOOLS } from '../map/target.js';
import { cull, drought, DROUGHT, intervene, release } from '../run/interventions.js';
import { focus, selected, type World } from '../run/state.js';
import { middleOf, setView } from '../view.js';

const SIDES = [1, 3, 5, 9, 15, 25];
const WHOLE = 0;
const AMOUNTS = {
  release: { label: 'How many', first: 50, max: 100_000 },
  cull: { label: 'Percent', first: 50, max: 100 },
  drought: { label: 'Ticks', first: 100, max: 100_000 },
};

function Area({ world }: { readonly world: World }): JSX.Element {
  return (
    <label class="field">
      Where
      <select
        value={selected.value ? side.value : WHOLE}
        onChange={({ currentTarget }) => {
          const chosen = Number(currentTarget.value);
          if (chosen !== WHOLE) side.value = chosen;
          setView({ cell: chosen === WHOLE ? null : (selected.value ?? middleOf(world.config)) });
        }}
      >
        <option value={WHOLE}>Everywhere</option>
        {SIDES.map((n) => (
          <option key={n} value={n}>
            {n === 1 ? 'One cell' : `${n} × ${n} cells`}
          </option>
        ))}
      </select>
    </label>
  );
}

interface OptionsProps {
  readonly world: World;
  readonly name: keyof typeof AMOUNTS;
}

function Options({ world, name }: OptionsProps): JSX.Element {
  const { label, first, max } = AMOUNTS[name];
  const kinds = name === 'release' ? kindsOf(world.config) : world.kinds;
  const animals = kinds.filter(({ group }) => group !== 'plants');
  const chosen = useSignal(focus.peek()?.name);
  const typed = useSignal(String(first));
  const species = (animals.find((kind) => kind.name === chosen.value) ?? animals.at(0))?.name;

  function act(event: Event): void {
    event.preventDefault();
    const amount = Number(typed.value);
    const onAnimals = name === 'cull' ? cull : release;
    const action =
      name === 'drought'
        ? drought(world, amount, region.value)
        : onAnimals(species ?? '', amount, region.value);
    dismiss('island');
    intervene(action).then(
      () => {
        reveal('.status');
      },
      (error: unknown) => {
        notify({ topic: 'island', text: `That could not be done. ${describeError(error)}` });
      },
    );
  }

  if (name === 'drought' && world.lesson?.species) {
    return (
      <p class="muted">This lesson's grass grows by rules of its own, and knows no drought.</p>
    );
  }
  if (name === 'cull' && !species) return <p class="muted">No animal has lived here.</p>;
  return (
    <form class="row" onSubmit={act}>
      {name !== 'drought' && (
        <label class="field">
          Species
          <select
            value={species}
            onChange={({ currentTarget }) => (chosen.value = currentTarget.value)}
          >
            {animals.map((kind) => (
              <option key={kind.name} value={kind.name}>
                {kind.emoji} {kind.title}
              </option>
            ))}
          </select>
        </label>
      )}
      <label class="field">
        {label}
        <input
          type="number"
          required
          min={1}
          max={max}
          value={typed.value}
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        />
      </label>
      <Area world={world} />
      <button
        type="submit"
        class="primary"
        onClick={(event) => {
          if (event.detail > 1) event.preventDefault();
        }}
      >
        {name === 'drought' ? 'Bring it' : `${TOOLS[name]} them`}
      </button>
      <p class="muted">
        {name === 'drought' &&
          `It leaves ${DROUGHT.plantsPercent}% of the plants, and ${DROUGHT.growthShare * 100}% of their growth. `}
        Choose the place on the map.
      </p>
    </form>
  );
}

/** A tap on the map only chooses the place, so that no slip of a finger changes the island. */
export function Tools({ world }: { readonly world: World }): JSX.Element {
  const name = tool.value;
  return (
    <div class="tools">
      <Segmented
        label="Tool"
        options={TOOLS}
        value={name}
        onChange={(chosen) => {
          tool.value = chosen;
          reveal('.tools');
        }}
      />
      {name !== 'look' && <Options key={name} world={world} name={name} />}
    </div>
  );
}

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { bind, Input, instead, Segmented, Select } from '../../shell/controls.js';
import { reveal } from '../../shell/focus.js';
import { isAnimal, kindsOf, optionsOf } from '../kinds.js';
import { region, side, tool, TOOLS } from '../map/target.js';
import { DROUGHT } from '../run/drought.js';
import { intervene } from '../run/interventions.js';
import { currentWorld, focus, selected } from '../run/state.js';
import { middleOf, setView } from '../view.js';

const AREAS = {
  0: 'Everywhere',
  1: 'One cell',
  ...Object.fromEntries([3, 5, 9, 15, 25].map((n) => [n, `${n} × ${n} cells`])),
};
const AMOUNTS = {
  release: { label: 'How many', first: 50, max: 100_000 },
  cull: { label: 'Percent', first: 50, max: 100 },
  drought: { label: 'Ticks', first: 100, max: 100_000 },
};

function chooseTool(chosen: keyof typeof TOOLS): void {
  tool.value = chosen;
  reveal('.tools');
}

function chooseArea(chosen: string): void {
  if (chosen !== '0') side.value = Number(chosen);
  setView({ cell: chosen === '0' ? null : (selected.value ?? middleOf(currentWorld().config)) });
}

function Options({ name }: { readonly name: keyof typeof AMOUNTS }): JSX.Element {
  const world = currentWorld();
  const { label, first, max } = AMOUNTS[name];
  const animals = (name === 'release' ? kindsOf(world.config) : world.kinds).filter(isAnimal);
  const chosen = useSignal(focus.peek()?.name ?? '');
  const typed = useSignal(String(first));
  const species = (animals.find((kind) => kind.name === chosen.value) ?? animals.at(0))?.name ?? '';

  const area = selected.value ? String(side.value) : '0';

  async function act(): Promise<void> {
    await intervene(name, { species, amount: Number(typed.value), region: region.value });
    reveal('.status');
  }

  const growsByCode = world.code?.classes.some(({ replaced }) => replaced.includes('grow'));
  if (name === 'drought' && growsByCode) {
    return <p class="muted">A plant here grows by rules of its own, and knows no drought.</p>;
  }
  if (name === 'cull' && !species) return <p class="muted">No animal has lived here.</p>;
  return (
    <form class="row" onSubmit={instead(act)}>
      {name !== 'drought' && (
        <Select caption="Species" options={optionsOf(animals)} {...bind(chosen)} value={species} />
      )}
      <Input caption={label} type="number" required min={1} max={max} {...bind(typed)} />
      <Select<string> caption="Where" options={AREAS} value={area} onChange={chooseArea} />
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
export function Tools(): JSX.Element {
  const name = tool.value;
  return (
    <div class="tools">
      <Segmented label="Tool" options={TOOLS} value={name} onChange={chooseTool} />
      {name !== 'look' && <Options key={name} name={name} />}
    </div>
  );
}

import { Plant, type AnimalReport, type CellReport } from '@kit/island-sim';
import { useComputed } from '@preact/signals';
import { MousePointerClick, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../../shell/controls.js';
import { reveal } from '../../shell/focus.js';
import { capitalize, formatNumber } from '../../shell/words.js';
import { isAnimal, type Kind } from '../kinds.js';
import { tool } from '../map/target.js';
import { Bar, Emoji } from '../parts.js';
import { currentWorld, inspected, playing, selected } from '../run/state.js';
import { setView } from '../view.js';

function mean(herd: readonly AnimalReport[], field: 'age' | 'fullness'): number {
  return herd.reduce((sum, animal) => sum + animal[field], 0) / herd.length;
}

/** An empty herd keeps its row, so that the table does not jump as animals come and go. */
function showHerd({ name, emoji, title }: Kind, { animals }: CellReport): JSX.Element {
  const herd = animals.filter(({ species }) => species === name);
  const [fed, lives] = [mean(herd, 'fullness'), herd.length > 0];
  return (
    <tr key={name} class={lives ? undefined : 'muted'}>
      <th scope="row">
        <Emoji emoji={emoji} /> {title}
      </th>
      <td>{formatNumber(herd.length)}</td>
      <td>{lives && formatNumber(mean(herd, 'age'))}</td>
      <td>
        {lives && <Bar share={fed} />}
        <span class="percent">{lives && `${Math.round(fed * 100)}%`}</span>
      </td>
    </tr>
  );
}

function Contents({ cell }: { readonly cell: CellReport }): JSX.Element {
  const world = currentWorld();
  const plants = world.kinds
    .filter(({ group }) => group === 'plants')
    .map((kind) => ({ kind, most: new Plant(world.config.plants[kind.name], cell.terrain).maxKg }))
    .filter(({ most }) => most > 0);

  return (
    <>
      <p class="row plants muted">
        {plants.length === 0 && 'Nothing grows here.'}
        {plants.map(({ kind, most }) => (
          <span key={kind.name}>
            <Emoji emoji={kind.emoji} /> {kind.title} {formatNumber(cell.plantsKg[kind.name])} of{' '}
            {formatNumber(most)} kg
          </span>
        ))}
      </p>

      <table>
        <thead>
          <tr>
            <th scope="col">Species</th>
            <th scope="col">Count</th>
            <th scope="col">Mean age</th>
            <th scope="col">Fed</th>
          </tr>
        </thead>
        <tbody>{world.kinds.filter(isAnimal).map((kind) => showHerd(kind, cell))}</tbody>
      </table>
    </>
  );
}

function clear(): void {
  setView({ cell: null });
  document.querySelector<HTMLElement>('.map')?.focus({ preventScroll: true });
}

export function Inspector(): JSX.Element {
  const cell = selected.value && inspected.value;
  const isOpen = Boolean(cell) && tool.value === 'look';
  // On a phone the inspector is a sheet, which would hide the cell that was tapped.
  useEffect(() => {
    if (isOpen) reveal('.map');
  }, [isOpen]);
  // A count that changes at every tick would keep a screen reader talking.
  const announcement = useComputed(() => {
    if (!selected.value || !inspected.value) return '';
    const { x, y, terrain, animals } = inspected.value;
    return `Cell ${x}, ${y}: ${terrain}${playing.value ? '' : `, ${animals.length} animals`}`;
  });
  return (
    <section class={`panel inspector ${isOpen ? 'open' : ''}`} aria-label="Cell inspector">
      <p class="visually-hidden" aria-live="polite">
        {announcement}
      </p>
      {cell ? (
        <>
          <div class="row">
            <h2>
              Cell {cell.x}, {cell.y}
            </h2>
            <span class="badge">{capitalize(cell.terrain)}</span>
            <span class="badge">{formatNumber(cell.animals.length)} alive</span>
            <Button icon={X} label="Let go of this cell" class="plain" onClick={clear} />
          </div>
          <Contents cell={cell} />
        </>
      ) : (
        <div class="empty">
          <MousePointerClick />
          <h2>Look inside a cell</h2>
          <p class="muted">
            Choose a spot on the map, or move over it with the arrow keys, to see who lives there
            and how well they eat.
          </p>
        </div>
      )}
    </section>
  );
}

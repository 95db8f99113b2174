// What the form calls each setting.
import { capital, plural } from '../kinds.js';

type Labels = Readonly<Record<string, readonly [label: string, hint?: string]>>;

/** By the last step of their paths. */
export const TRAITS: Labels = {
  startPerCell: ['Start, per cell', 'How many there are at first. With 0 the species is left out.'],
  startTotal: ['Start, in all', 'So many on the whole island, in place of a number per cell.'],
  maxPerCell: ['Most per cell', 'No cell holds more.'],
  crowdPerCell: ['Crowded at', 'Births slow as a cell fills, and stop with so many in it.'],
  breedPercent: ['Breeding %', 'The chance that a fed adult with a mate breeds in a tick.'],
  litterSize: ['Litter size', 'The young born at once.'],
  lifespan: ['Life span', 'The age, in ticks, at which it dies.'],
  burnPercent: ['Hunger %', 'The share of a full stomach that a tick burns.'],
  attempts: ['Hunts a tick', 'The most attempts on prey in a tick.'],
  hiddenPerCell: ['Hidden, per cell', 'So many in each cell are never found by hunters.'],
  movePercent: ['Roaming %', 'The chance to set out in a tick.'],
  speed: ['Speed', 'The most cells that it moves in a tick.'],
};

const OTHERS: Labels = {
  seed: ['Seed', 'The same seed and settings give the same run.'],
  width: ['Width'],
  height: ['Height'],
  'terrain.forestPercent': ['Forest %'],
  'terrain.rockPercent': ['Rock %'],
  'terrain.rivers': [
    'Rivers',
    'Rivers for each 100 cells of the longer side. Only swimmers and fliers cross them.',
  ],
  'terrain.generate': ['Generate terrain'],
  'stop.ticks': ['Stop at tick', 'The run pauses there. Play goes on past it.'],
};

export function labelOf(path: string): Labels[string] | undefined {
  if (Object.hasOwn(OTHERS, path)) return OTHERS[path];
  const trait = path.slice(path.lastIndexOf('.') + 1);
  return Object.hasOwn(TRAITS, trait) ? TRAITS[trait] : undefined;
}

export function dietLabel(eater: string, food: string): string {
  return `${capital(eater)} eats ${food === 'plant' ? 'plants' : food}`;
}

function nameInForm(path: string): string {
  const [group, species, key, food] = path.split('.');
  if (key === 'eatsPercent') return `“${dietLabel(species, food)}”`;
  const label = labelOf(path)?.[0];
  if (!label) return path;
  return group === 'species' ? `“${label}” for ${plural(species)}` : `“${label}”`;
}

/** A message of the library's, with the form's labels in the place of the settings' paths. */
export function inFormTerms(message: string): string {
  return message
    .replace(/^[a-z]+(?= )|\b[a-z]+(\.[\w-]+)+|\b[a-z]+[A-Z]\w+/g, nameInForm)
    .replace(/ is false\.$/, ' is off.');
}

// The two references that follow from the config's schema.
import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import { getDescription, type GenericSchema } from 'valibot';
import { PRESETS } from '../src/config/presets.js';
import { resolveConfig } from '../src/config/resolve.js';
import { configSchema, entriesOf } from '../src/config/schema.js';
import { DEFAULT_PLANT } from '../src/model/plant.js';
import { deriveTraits } from '../src/config/derived-traits.js';

const defaults = resolveConfig();
const schema = configSchema(Object.keys(defaults.species), Object.keys(defaults.plants));

function convert(part: GenericSchema): JsonSchema {
  // A file may leave any setting out.
  const text = JSON.stringify(toJsonSchema(part), (key, value: unknown) =>
    key === 'required' || key === '$schema' ? undefined : value,
  );
  return JSON.parse(text) as JsonSchema;
}

/** YAML reads a heading with nothing under it as null, and the reader takes that. */
function allowEmptyHeadings(schema: JsonSchema): JsonSchema {
  const text = JSON.stringify(schema, (key, value: unknown) =>
    key === 'type' && value === 'object' ? ['object', 'null'] : value,
  );
  return JSON.parse(text) as JsonSchema;
}

/** The JSON Schema of a config file. It lets unknown names pass: they may be a user's species. */
export function jsonSchema(): JsonSchema {
  const root = convert(schema);
  const { species, plants, stop } = entriesOf(schema);
  const group = (of: GenericSchema, definition: string): JsonSchema => {
    const member = { $ref: `#/definitions/${definition}` };
    const properties = Object.fromEntries(Object.keys(entriesOf(of)).map((name) => [name, member]));
    return {
      description: getDescription(of),
      type: 'object',
      properties,
      additionalProperties: member,
    };
  };
  const animal = entriesOf(species).wolf;
  const plant = entriesOf(plants).herb;
  const withProperty = (of: GenericSchema, name: string, property: JsonSchema): JsonSchema => {
    const converted = convert(of);
    return { ...converted, properties: { ...converted.properties, [name]: property } };
  };
  const { description, enum: rules } = convert(entriesOf(stop).when);
  return allowEmptyHeadings({
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Island config',
    ...root,
    properties: {
      $schema: { type: 'string' },
      ...root.properties,
      stop: withProperty(stop, 'when', {
        description,
        anyOf: [{ enum: rules }, { type: 'string' }],
      }),
      plants: group(plants, 'plant'),
      species: group(species, 'species'),
    },
    definitions: {
      percent: { type: 'number', minimum: 0, maximum: 100 },
      plant: withProperty(
        plant,
        'eatenByPercent',
        group(entriesOf(plant).eatenByPercent, 'percent'),
      ),
      species: withProperty(animal, 'eatsPercent', group(entriesOf(animal).eatsPercent, 'percent')),
    },
  });
}

type Cell = string | number | boolean | null;

function table(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const lines = [header, header.map(() => '---'), ...rows];
  return lines.map((cells) => `| ${cells.map(String).join(' | ')} |`).join('\n');
}

function rangeOf(setting: GenericSchema): string {
  const converted = convert(setting);
  if (converted.enum?.every((value) => typeof value === 'number')) return converted.enum.join(', ');
  const { type, minimum, maximum } = (converted.anyOf?.[0] ?? converted) as JsonSchema;
  if (type === 'object') return '0–100 each';
  if (minimum === undefined) return type === 'boolean' ? 'true, false' : 'text';
  return `${minimum}–${String(maximum)}${type === 'integer' ? ', whole' : ''}`;
}

function settings(group: GenericSchema, values: object, prefix = ''): Cell[][] {
  const known = new Map<string, Cell | object>(Object.entries(values));
  return Object.entries(entriesOf(group)).flatMap(([name, setting]) => {
    const value = known.get(name);
    if (name === 'plants' || name === 'species') return [];
    if (typeof value === 'object' && value !== null) return settings(setting, value, `${name}.`);
    const shown = value === undefined ? 'required' : value;
    return [[`\`${prefix}${name}\``, shown, rangeOf(setting), getDescription(setting) ?? '']];
  });
}

function show(value: unknown): Cell {
  if (typeof value !== 'object' || value === null) return value as Cell;
  return Object.entries(value)
    .map((pair) => pair.join(' '))
    .join(', ');
}

function byName<T extends { emoji: string }>(
  members: Readonly<Record<string, T>>,
  keys: readonly (keyof T & string)[],
): string {
  const rows = Object.entries(members).map(([name, member]) => [
    `${member.emoji} ${name}`,
    ...keys.map((key) => show(member[key])),
  ]);
  return table(['', ...keys.map((key) => `\`${key}\``)], rows);
}

/** The default of each optional trait, or "derived" where a vole and a bear get different ones. */
function traitDefaults(): object {
  const small = new Map(Object.entries(deriveTraits(defaults.species.mouse, undefined)));
  const large = Object.entries(deriveTraits(defaults.species.bear, 1));
  return Object.fromEntries(
    large.map(([key, value]) => [key, value === small.get(key) ? value : 'derived']),
  );
}

/** The page that lists every setting. */
export function settingsPage(): string {
  const { species, plants } = entriesOf(schema);
  const header = ['Setting', 'Default', 'Range', 'Meaning'];
  return `<!-- Written by \`npm run generate\` in this package. Edit src/config/schema.ts or scripts/reference.ts. -->

# Settings

A config holds any of these, and the rest keep their defaults. [The model](model.md) says how they act.

## The island

${table(header, settings(schema, { ...defaults, preset: 'classic' }))}

${table(
  ['Preset', 'What it is'],
  Object.entries(PRESETS).map(([name, { description }]) => [`\`${name}\``, description]),
)}

## A species

Under \`species.NAME\`. The defaults are those of a class that leaves a trait out. Some are
[derived](model.md#derived-traits) from its weight, meal and diet.

${table(header, settings(entriesOf(species).wolf, traitDefaults()))}

### The given figures

These are the tables of the JavaRush "Island" assignment, unchanged.

${byName(defaults.species, ['weightKg', 'maxPerCell', 'speed', 'fullMealKg', 'eatsPercent'])}

Their other figures are ours. They stand in each class in \`src/species\`, and \`island init\` writes them all out.

## A kind of plant

Under \`plants.NAME\`. The defaults are those of a kind that you add, by a class or by a new name with an \`emoji\`.

${table(header, settings(entriesOf(plants).herb, { ...DEFAULT_PLANT, habitatPercent: show(DEFAULT_PLANT.habitatPercent), eatenByPercent: 'none' }))}

The herb's \`weightKg\` and \`maxPerCell\` are given; all else is ours. The preset \`wild\` has all four kinds.

${byName(defaults.plants, ['enabled', 'maxPerCell', 'growthPercent', 'rootsPercent', 'habitatPercent'])}
`;
}

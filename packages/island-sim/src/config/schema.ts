// The range and meaning of every setting. The checks, the JSON Schema, the comments of a written
// config and the table in the docs all come from here.
import * as v from 'valibot';
import { quote } from '../error.js';
import type { MessageKey } from '../format-message.js';
import { LIMITS } from '../limits.js';
import type { Removable } from '../messages.js';
import { TERRAINS } from '../model/terrain.js';
import { choices } from '../suggest.js';
import type { IslandConfig } from './config.js';
import { PRESETS } from './presets.js';

type Schema = v.GenericSchema;

/** valibot's issues carry only text, so a message's key and values travel as JSON. */
const expecting =
  (key: MessageKey, values?: object) =>
  ({ input }: { input: unknown }): string =>
    JSON.stringify({ key, values: { ...values, value: quote(input) } });

function oneOf(options: readonly (string | number)[]): Schema {
  const known = options.map(String);
  return v.picklist(options, (issue) =>
    expecting('not-a-choice', choices(issue.input, known))(issue),
  );
}

const described = (schema: Schema, text: string): Schema => v.pipe(schema, v.description(text));

function range(min: number, max: number, kind: 'number' | 'whole number'): Schema {
  const message = expecting('out-of-range', { min, max, whole: kind !== 'number' });
  const bounded = v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
  return kind === 'number' ? bounded : v.pipe(bounded, v.integer(message));
}

const number = (min: number, max: number, text: string): Schema =>
  described(range(min, max, 'number'), text);
const whole = (min: number, max: number, text: string): Schema =>
  described(range(min, max, 'whole number'), text);
const wholeOrNull = (max: number, text: string): Schema =>
  described(v.nullable(range(0, max, 'whole number')), text);
const percent = (text: string): Schema => number(0, 100, text);
const flag = (text: string): Schema => described(v.boolean(expecting('not-a-flag')), text);

function emoji(): Schema {
  const message = expecting('not-an-emoji');
  // eslint-disable-next-line no-control-regex -- control characters are what it refuses
  const visible = /^[^\u0000-\u0020\u007f-\u009f\u202a-\u202e\u2066-\u2069]{1,16}$/;
  return described(
    v.pipe(v.string(message), v.regex(visible, message)),
    'Its picture in tables and maps.',
  );
}

/** What people write to switch a species or a kind of plant off, which is no setting of either. */
const SWITCHES = ['enabled', 'disabled', 'active', 'present', 'count', 'population', 'number'];

/** A group of settings. `removing` picks the advice for whoever tries to switch the group off. */
function section(entries: Record<string, Schema>, text: string, removing?: Removable): Schema {
  // Without a prototype, "constructor" is as unknown as any other key.
  const known = Object.assign(Object.create(null) as Record<string, Schema>, entries);
  const message = (issue: v.StrictObjectIssue): string => {
    if (issue.expected === 'Object') return expecting('not-a-group', { removing })(issue);
    if (issue.expected !== 'never') return expecting('missing-setting')(issue);
    const values = choices(issue.input, Object.keys(entries));
    const isSwitch = SWITCHES.includes(String(issue.input));
    return expecting('unknown-setting', isSwitch ? { ...values, removing } : values)(issue);
  };
  return described(v.strictObject(known, message), text);
}

const each = (names: readonly string[], schema: Schema): Record<string, Schema> =>
  Object.fromEntries(names.map((name) => [name, schema]));

function speciesSchema(foods: readonly string[]): Schema {
  return section(
    {
      emoji: emoji(),
      weightKg: number(0, 1e6, 'The food that one animal gives its hunter.'),
      maxPerCell: whole(0, LIMITS.perCell, 'The most that one cell holds.'),
      speed: whole(0, 100, 'The most cells moved in a tick.'),
      fullMealKg: number(0, 1e6, 'The food that fills an empty stomach.'),
      eatsPercent: section(
        each(foods, v.optional(range(0, 100, 'number'))),
        'The chance that an attempt succeeds, by prey, kind of plant, or "plant" for every kind.',
        'food',
      ),
      startPerCell: number(
        0,
        LIMITS.perCell,
        'Animals at the start, for each cell that it can enter.',
      ),
      startTotal: wholeOrNull(
        LIMITS.animals,
        'Animals at the start in all. Overrides startPerCell unless null.',
      ),
      burnPercent: percent('The share of a full stomach that a tick burns.'),
      hungryPercent: percent(
        'It eats when its stomach is below this share, and breeds only when it is not.',
      ),
      attempts: whole(0, 100, 'The most attempts on prey in a tick.'),
      hiddenPerCell: whole(0, LIMITS.perCell, 'This many in each cell are never found by hunters.'),
      adultAge: whole(0, 1e6, 'The age in ticks from which it breeds.'),
      lifespan: whole(1, 1e6, 'The age in ticks at which it dies.'),
      breedPercent: percent('The chance to breed in a tick, before crowding.'),
      crowdPerCell: number(
        1,
        1e9,
        'The chance to breed falls in a straight line, to none with this many in the cell.',
      ),
      breedCoverPercent: percent(
        'A herbivore breeds only where its plants stand at this share of their most.',
      ),
      litterSize: whole(0, 1000, 'The young born at once.'),
      movePercent: percent('The chance to set out in a tick.'),
      crossesRivers: flag('Whether it swims or flies.'),
      packSize: whole(1, 100, 'The most that hunt and move together when packs is on.'),
      seeksMates: flag(
        'Whether a fed adult that is alone looks for its kin, and one of a pair stays.',
      ),
      needsMate: flag('Whether it breeds only with another adult in the cell.'),
      startGroup: whole(
        1,
        LIMITS.perCell,
        'Founders that are fewer than the cells start in groups of this size.',
      ),
    },
    'A species.',
    'species',
  );
}

function plantSchema(species: readonly string[]): Schema {
  return section(
    {
      enabled: flag('Whether it grows on this island.'),
      emoji: emoji(),
      weightKg: number(0, 100, 'The weight of one plant.'),
      maxPerCell: whole(0, LIMITS.perCell, 'The most plants in one cell of ideal ground.'),
      startPercent: percent('The share of the most that stands at the start.'),
      growthPercent: percent('The growth in a tick while there is ample room.'),
      rootsPercent: percent(
        'The root stock from which bare ground regrows, as a share of the most.',
      ),
      habitatPercent: section(
        each(TERRAINS, range(0, 100, 'number')),
        'The share of maxPerCell that each terrain holds.',
      ),
      eatenByPercent: section(
        each(species, v.optional(range(0, 100, 'number'))),
        'Who eats it, with what chance. If it names anyone, "plant" in a diet does not cover it.',
      ),
    },
    'A kind of plant.',
    'plant',
  );
}

/** The settings in a group, by name. */
export function entriesOf(schema: Schema): Record<string, Schema> {
  return (schema as { entries?: Record<string, Schema> }).entries ?? {};
}

/** The schema of a complete config with these species and kinds of plant. */
export function configSchema(species: readonly string[], plants: readonly string[]): Schema {
  const seed = expecting('not-a-seed');
  const seedText = v.pipe(v.string(), v.maxLength(200, seed));
  const { MAX_VALUE } = Number;
  const seedNumber = v.pipe(v.number(), v.minValue(-MAX_VALUE, seed), v.maxValue(MAX_VALUE, seed));
  return section(
    {
      preset: described(
        v.optional(oneOf(Object.keys(PRESETS))),
        'The preset that the other settings are laid over.',
      ),
      version: described(
        oneOf([1, 2, 3]),
        'The version of these settings. Those of version 1 are laid over the preset steady.',
      ),
      width: whole(1, LIMITS.cells, 'Cells from west to east.'),
      height: whole(1, LIMITS.cells, 'Cells from north to south.'),
      seed: described(
        v.nullable(v.union([seedText, seedNumber], seed)),
        'The same seed gives the same run. With null, one is drawn and reported.',
      ),
      tickMs: number(
        0,
        3_600_000,
        'The length of a tick in milliseconds. At 0 the run goes flat out.',
      ),
      stop: section(
        {
          ticks: wholeOrNull(1e9, 'The tick to stop at, or null for none.'),
          when: described(
            oneOf(['all-dead', 'any-gone', 'never', ...species]),
            'all-dead, any-gone (a species died out), the name of a species (that one did), or never.',
          ),
        },
        'When a run ends by itself.',
      ),
      packs: flag('Whether species with a packSize above 1 hunt and move in packs.'),
      wrap: flag('Whether opposite edges are joined, in place of the sea.'),
      neighbours: described(
        oneOf([4, 8]),
        'The cells that are adjacent to one: with 8, animals also look and go diagonally.',
      ),
      terrain: section(
        {
          generate: flag('Whether to generate the terrain from the seed.'),
          forestPercent: percent('The share of generated land that is forest.'),
          rockPercent: percent('The share of generated land that is rock.'),
          rivers: number(
            0,
            20,
            'Generated rivers for each 100 cells of the longer side, rounded up.',
          ),
          map: described(
            v.nullable(v.string(expecting('not-a-map'))),
            'A drawn map, a line a row: . grass, T forest, ^ rock, ~ river. It sets the size.',
          ),
        },
        'The ground. It is all grass unless it is generated or drawn.',
      ),
      plants: section(
        each(plants, plantSchema(species)),
        'The kinds of plant. A new name with an emoji adds a kind.',
      ),
      species: section(
        each(species, speciesSchema([...species, 'plant', ...plants])),
        'The species.',
      ),
    },
    'The settings of an island.',
  );
}

const schemas = /* @__PURE__ */ new WeakMap<IslandConfig, Schema>();

/** The schema that a complete config fits. */
export function schemaOf(config: IslandConfig): Schema {
  const schema =
    schemas.get(config) ?? configSchema(Object.keys(config.species), Object.keys(config.plants));
  schemas.set(config, schema);
  return schema;
}

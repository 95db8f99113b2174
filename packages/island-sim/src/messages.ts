// What a player or a student may be told. A programmer's mistake is plain English where it is thrown.

/** A setting or a field of a scenario, such as `species.wolf.speed` or `add.wolf`. */
interface Setting {
  readonly path: string;
}

/** `value` is the refused value, quoted and safe to print. It is null if there was none. */
interface Refused extends Setting {
  readonly value: string | null;
}

/** The names that would do, and the one that the user most likely meant. */
interface Choices {
  readonly known: readonly string[];
  readonly match: string | null;
}

interface Limit {
  readonly limit: number;
}

interface Run {
  readonly run: number;
}

/** Each difference is a setting with its two values, as in `width (3, 8)`. */
interface Unlike extends Run {
  readonly differences: readonly string[];
}

const mustBe =
  (expected: string) =>
  ({ path, value }: Refused): string =>
    value === null
      ? `${path} is missing. It must be ${expected}.`
      : `${path} must be ${expected}, not ${value}.`;

/** 'Did you mean "wolf"?', or the whole list if no name is near. */
export const offer = ({ known, match }: Choices): string =>
  match ? `Did you mean "${match}"?` : `It must be one of ${known.join(', ')}.`;

const LEGEND = '. grass, T forest, ^ rock or ~ river';
const HOW_TO_REMOVE = {
  food: ' To take a food off the diet, set its chance to 0.',
  species: ' To leave the species out, set its startTotal to 0.',
  plant: ' To leave the kind out, set its "enabled" to false.',
};

/** What the user seems to have tried to switch off. */
export type Removable = keyof typeof HOW_TO_REMOVE;

const howToRemove = ({ removing }: { removing?: Removable }): string =>
  removing ? HOW_TO_REMOVE[removing] : '';

/** A cause of a species' decline. `path` and `value` are the setting to try. */
interface Cause extends Setting {
  readonly species: string;
  readonly value: string | number | boolean | null;
}

const setIt = ({ path, value }: Cause): string => `Set ${path} to ${String(value)}.`;

/** The English for each key. */
export const englishMessages = /* @__PURE__ */ Object.freeze({
  // Where it happened. These stand in an error's `context`.
  'at-line': ({ line, column }: { line: number; column?: number }) =>
    column ? `Line ${line}, column ${column}` : `Line ${line}`,
  'at-entry': ({ entry }: { entry: number }) => `Entry ${entry}`,
  'at-setting': ({ path }: Setting) => path,
  'at-tick': ({ tick }: { tick: number }) => `Tick ${tick}`,
  'at-run': ({ run, seed }: { run: number; seed: string }) => `Run ${run}, seed ${seed}`,
  'at-mix': ({ settings }: { settings: string }) => `With ${settings}`,

  // Settings
  'out-of-range': (values: Refused & { min: number; max: number; whole: boolean }) =>
    mustBe(`a ${values.whole ? 'whole ' : ''}number from ${values.min} to ${values.max}`)(values),
  'not-a-flag': mustBe('true or false'),
  'not-an-emoji': mustBe('an emoji or a short text without spaces'),
  'not-a-map': mustBe('a text with a line for each row'),
  'not-a-seed': mustBe('a number or a text of at most 200 characters'),
  'not-a-value': mustBe('a value or a group of settings'),
  'not-a-group': (values: Refused & { removing?: Removable }) =>
    mustBe('a group of settings')(values) + howToRemove(values),
  'not-a-choice': (values: Refused & Choices) =>
    mustBe(`one of ${values.known.join(', ')}`)(values) + (values.match ? ` ${offer(values)}` : ''),
  'not-a-config': ({ value }: { value: string }) =>
    `A config must be a group of settings, not ${value}.`,
  'not-key-value': ({ value }: { value: string }) =>
    `${value} must be KEY=VALUE, as in species.wolf.speed=4.`,
  'unknown-setting': (values: Setting & Choices & { removing?: Removable }) =>
    `${values.path} is not a setting. ${offer(values)}${howToRemove(values)}`,
  'missing-setting': ({ path }: Setting) => `${path} is missing.`,
  'bad-plant-name': ({ path }: Setting) =>
    `${path} needs a name of its own, in lower-case letters, digits and hyphens.`,
  'too-much-terrain': ({ path }: Setting) =>
    `${path} and terrain.rockPercent add up to more than 100.`,
  'eats-own-kind': ({ path }: Setting) => `${path} must be 0: no species eats its own.`,
  'above-cap': ({ path, count, limit }: Setting & Limit & { count: number }) =>
    `${path} is ${count}, above its maxPerCell of ${limit}.`,
  'no-room': ({ path, count, cells, limit }: Setting & Limit & { count: number; cells: number }) =>
    `${path} is ${count}, but ${cells} cells hold at most ${limit}.`,
  'unlike-map': ({ path, size, mapSize }: Setting & { size: number; mapSize: number }) =>
    `${path} is ${size}, but the map's is ${mapSize}. Leave it out.`,

  // Warnings
  'no-effect': ({ path, other, value }: Setting & { other: string; value: string }) =>
    `${path} does nothing while ${other} is ${value}.`,
  'no-habits': ({ path }: Setting) =>
    `${path} does nothing: a species always keeps the habits of its class. Delete it.`,
  'map-overrides': ({ path }: Setting) =>
    `${path} does nothing while terrain.map draws the ground.`,
  'all-grass': ({ path }: Setting) => `${path} does nothing while the island is all grass.`,
  'unpaced-sweep': ({ path }: Setting) =>
    `${path} does nothing while runs go flat out, as they do in a sweep.`,
  'no-difference': ({ path }: Setting) =>
    `${path} made no difference: each of its values gave the very same runs.`,
  'map-in-one-row': ({ path }: Setting) =>
    `${path} is one row, since spaces are ignored. Put each row on a line.`,
  'stray-quotes': ({ path, value }: Refused) =>
    `${path} is ${value}: the quote marks are part of it. Leave them out.`,
  'stray-comment': ({ path, value }: Refused) =>
    `${path} is ${value}: the comment is part of it. In YAML a comment starts with "#".`,

  // Scenarios
  'not-a-scenario': ({ value }: { value: string }) =>
    `A scenario must be a list of entries, not ${value}. In YAML, each begins with "- tick:".`,
  'not-an-entry': ({ value }: { value: string }) =>
    `It must be a group such as { tick: 100, add: { wolf: 50 } }, not ${value}.`,
  'empty-entry': () => 'It does nothing. Give it add, remove, plants or set.',
  'unknown-field': (values: Setting & Choices) => `${values.path} is not a field. ${offer(values)}`,
  'unknown-species': (values: Setting & Choices) =>
    `${values.path} is not a species. ${offer(values)}`,
  'not-a-percentage': mustBe('a percentage from 0 to 100'),
  'not-a-region': mustBe('a group of x, y, width and height'),
  'not-by-species': mustBe('a number for each species, as in { wolf: 50 }'),
  'not-by-setting': mustBe('a value for each setting, as in { plants.herb.growthPercent: 5 }'),
  'not-a-label': (values: Refused & Limit) =>
    mustBe(`a text of at most ${values.limit} characters`)(values),
  'region-too-large': (values: Setting & Limit & { size: number; width: number; height: number }) =>
    `${values.path} is ${values.size}, but the island is ${values.width}x${values.height}, so at most ${values.limit} fit there.`,
  'given-twice': ({ path }: Setting) => `${path} is given twice.`,
  'not-one-setting': ({ path }: Setting) => `${path} must be one setting, not a group.`,
  'fixed-setting': ({ path, instead }: Setting & { instead: string | null }) =>
    `${path} cannot change in a run. ${instead ? `Use ${instead} instead.` : 'Set it in the config.'}`,
  'tick-passed': ({ path, tick, now }: Setting & { tick: number; now: number }) =>
    `${path} is ${tick}, but the island is already at tick ${now}.`,

  // Files
  'empty-file': () => 'The file is empty.',
  'not-utf-8': () => 'It is not text in UTF-8. Save the file as UTF-8.',
  'bad-syntax': ({ problem }: { problem: string }) =>
    `${problem}. It must be YAML or JSON; a comment starts with "#".`,
  'tab-indent': () => 'The line is indented with a tab; use spaces.',
  'several-documents': () => 'The file must have only one document.',
  'stray-map-symbol': ({ line, column, value }: { line: number; column: number; value: string }) =>
    `Line ${line}, column ${column} of the map: ${value} is not ${LEGEND}. Start a title or a comment with "//".`,
  'uneven-map': ({ line, cells, first }: { line: number; cells: number; first: number }) =>
    `Line ${line} of the map has ${cells} cells, but the first row has ${first}.`,
  'empty-map': () => `The map is empty. Draw a line a row, with ${LEGEND}.`,
  'not-a-snapshot': ({ empty }: { empty: boolean }) =>
    `This is ${empty ? 'empty, and so ' : ''}not an island snapshot.`,
  'newer-snapshot': ({ version, limit }: Limit & { version: number }) =>
    `The snapshot has version ${version}, and this release reads up to version ${limit}. Upgrade to open it.`,
  'damaged-snapshot': ({ problem }: { problem: string }) => `The snapshot is damaged: ${problem}.`,
  'snapshot-species': ({ species, saved }: { species: string; saved: boolean }) =>
    saved
      ? `The snapshot has a custom class for ${species}, but this run was not given it. Pass the same species as when it was saved.`
      : `The snapshot has no custom class for ${species}, but this run was given one. Pass the same species as when it was saved.`,

  // Limits
  'file-too-large': ({ limit }: Limit) => `The file may have at most ${limit} bytes.`,
  'too-many-items': ({ limit }: Limit) => `The file may have at most ${limit} keys and items.`,
  'too-many-cells': ({ width, height, limit }: Limit & { width: number; height: number }) =>
    `width x height is ${width}x${height}, ${width * height} cells; the limit is ${limit}.`,
  'map-too-large': ({ limit }: Limit) => `The map has more than ${limit} cells.`,
  'too-many-plants': ({ limit }: Limit) => `plants has more than ${limit} kinds.`,
  'too-many-founders': ({ count, limit }: Limit & { count: number }) =>
    `The island would start with ${count} animals; the limit is ${limit}. Lower its size or the starting numbers.`,
  'too-many-animals': ({ count, limit }: Limit & { count: number }) =>
    `${count} animals live; the limit is ${limit}.`,
  'too-many-births': ({ limit }: Limit) =>
    `Species with an inherit method had more than ${limit} young in one tick, which is the limit.`,
  'too-many-entries': ({ limit }: Limit) => `A scenario has at most ${limit} entries.`,
  'too-many-zones': ({ limit }: Limit) =>
    `set would give the island more than ${limit} areas with settings of their own.`,
  'too-many-mixes': ({ limit }: Limit) => `A sweep has at most ${limit} mixes of settings.`,
  'too-many-runs': ({ limit }: Limit) => `A sweep has at most ${limit} runs.`,

  // Species
  'species-failed': (values: { species: string; x: number; y: number; reason: string }) =>
    `Species "${values.species}" failed in cell (${values.x}, ${values.y}): ${values.reason}`,

  // Why a species is dying out
  'why-lasts': (cause: Cause) =>
    `The ${cause.species} is not dying out: births keep up with deaths.`,
  'why-absent': (cause: Cause) => `No ${cause.species} lives here. Give it a startPerCell.`,
  'why-no-food': (cause: Cause) =>
    `Nothing in its diet grows or lives here now. Save its food first, or widen species.${cause.species}.eatsPercent.`,
  'why-rivals': (cause: Cause) => `Other species eat most of its plant. ${setIt(cause)}`,
  'why-hungry': (cause: Cause) => `It burns food faster than it finds more. ${setIt(cause)}`,
  'why-few-plants': (cause: Cause) =>
    `Its plants often stand too low for it to breed. ${setIt(cause)}`,
  'why-eaten': (cause: Cause) => `Too few can hide from its hunters. ${setIt(cause)}`,
  'why-too-young': (cause: Cause) =>
    `It is too young to breed for most of its life. ${setIt(cause)}`,
  'why-no-mate': (cause: Cause) => `It is often without a mate. ${setIt(cause)}`,
  'why-crowded': (cause: Cause) => `It is often too crowded to breed. ${setIt(cause)}`,
  'why-no-room': (cause: Cause) => `Its cells often have no room for young. ${setIt(cause)}`,
  'why-few-births': (cause: Cause) => `It has too few young to replace its dead. ${setIt(cause)}`,
  'why-own-rule': () => 'Its own reproduce() often returns 0 when it could breed.',
  'why-own-death': () => 'Its own causeOfDeath() causes most of its deaths.',

  // Sweeps
  'varied-seed': ({ path }: Setting) => `${path} cannot be varied like a setting; list the seeds.`,
  'endless-sweep': ({ path }: Setting) =>
    `${path} must be set in a sweep, or a run might never end.`,
  'series-too-long': ({ limit }: Limit) =>
    `A run keeps at most ${limit} values of series. Name fewer, or stop sooner.`,
  'old-rows': ({ run }: Run) =>
    `The finished run ${run} is from an earlier release, and gives other figures now: a species' rules have changed, or series or measures were added. The rows can be summarized, but none can be added.`,
  'foreign-run': ({ run, differences }: Unlike) =>
    `The finished run ${run} is from another sweep. It differs in ${differences.join(', ')}.`,
  'unlike-runs': ({ run, differences }: Unlike) =>
    `Run ${run} and the earlier rows are from different sweeps. They differ in ${differences.join(', ')}.`,
  'unlike-setup': ({ run }: Run) =>
    `Run ${run} and an earlier one with the same varied values are from different sweeps: their other settings, ticks or scenarios differ.`,
  'unlike-ending': ({ run }: Run) =>
    `Run ${run} and an earlier one are from different sweeps: the same settings and seed ended differently.`,
  'unlike-old-runs': ({ run }: Run) =>
    `Run ${run} is there from different sweeps, and rows of version 1 do not say whether their islands were alike. Summarize each sweep alone.`,
  'missing-runs': ({ count, total, gaps }: { count: number; total: number; gaps: string[] }) =>
    `The summary lacks ${count} of the sweep's ${total} runs: ${gaps.join(', ')}.`,

  // Files of rows
  'no-rows': () => 'It holds no rows of a sweep: no JSON, and no CSV header with "run" and "seed".',
  'cut-off': () => 'The last line is cut off, and was left out.',
  'not-json': ({ problem }: { problem: string }) => `It is not JSON: ${problem}`,
  'not-csv': ({ problem }: { problem: string }) => `It is not CSV: ${problem}`,
  'unfinished-row': () =>
    'The row that begins here never ends. A brace or a quote mark is missing.',
  'uneven-row': ({ value, fields, columns }: { value: string; fields: number; columns: number }) =>
    `The row that begins ${value} has ${fields} fields, but the header has ${columns}.`,
  'bad-row-field': ({ path, value }: Refused) =>
    value === null
      ? `${path} is missing. It must be a row of a sweep from release 1.1 or later.`
      : `${path} cannot be ${value}.`,
  'newer-rows': ({ version }: { version: number }) =>
    `The row has version ${version}, which this release cannot read. Upgrade to open it.`,
});

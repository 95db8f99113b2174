import { fileURLToPath } from 'node:url';
import {
  formatTerrain,
  IslandError,
  LIMITS,
  mergeSettings,
  parseTerrain,
  PRESETS,
  type IslandSettings,
  type PresetName,
  type SpeciesOptions,
} from '@kit/island-sim';
import { parseConfig, parseSetting } from '@kit/island-sim/config';
import { loadSpecies } from '@kit/island-sim/node';
import { flag, printNote, readFile, type FlagsOf } from '@kit/terminal';
import { numberFlag, repeatedFlag } from './flags.js';

/** A user's species and kinds of plant. */
type Classes = NonNullable<SpeciesOptions['species']>;

/** The flags that describe an island, which run, init and sweep take. */
export const SETTINGS_FLAGS = [
  flag('--config <file>', 'settings in YAML or JSON; - is stdin'),
  flag(
    '--preset <name>',
    'the settings to start from (default: classic)',
    (name) => name as PresetName,
  ),
  flag('--set <key=value>', 'one setting, such as species.wolf.speed=4; repeatable', repeatedFlag),
  flag(
    '--species <module>',
    'a module that exports your own species or plants; repeatable',
    repeatedFlag,
  ),
  flag('--map <file>', 'a drawn terrain: . grass, T forest, ^ rock, ~ river'),
  flag('--seed <seed>', 'the same seed gives the same run'),
  flag('--stop <when>', 'all-dead (default), any-gone, the name of a species, or never'),
  flag('--width <cells>', 'cells from west to east (default: 100)', numberFlag),
  flag('--height <cells>', 'cells from north to south (default: 20)', numberFlag),
];

export type SettingsFlags = FlagsOf<typeof SETTINGS_FLAGS>;

export const PRESETS_HELP = `
Presets:
${Object.entries(PRESETS)
  .map(([name, { description }]) => `  ${name.padEnd(15)}${description}\n`)
  .join('')}`;

/** The files that those flags name, which no output may replace. */
export function inputFiles({ config, map, species = [] }: SettingsFlags): (string | undefined)[] {
  const modules = species.map((name) => (name.startsWith('file:///') ? fileURLToPath(name) : name));
  return [config, map, ...modules];
}

/** Reads a config, a map or a scenario. */
export function readSettingsFile<T>(path: string, parse: (bytes: Uint8Array) => T): Promise<T> {
  return readFile(path, { maxBytes: LIMITS.fileBytes, parse, error: IslandError });
}

/** The classes in the `--species` modules. */
export async function readSpecies(modules: readonly string[] = []): Promise<Classes> {
  return (await Promise.all(modules.map(loadSpecies))).flat();
}

export function warn({ message }: { readonly message: string }): void {
  printNote(`Warning: ${message}`);
}

/** The preset, under the config file, under `--set`, under the other flags. */
export async function readSettings(
  flags: SettingsFlags,
  species: Classes,
): Promise<IslandSettings> {
  const { config, map, preset, seed, width, height } = flags;
  const file =
    config === undefined
      ? {}
      : await readSettingsFile(config, (bytes) => parseConfig(bytes, { species }));
  const drawn = map === undefined ? undefined : await readSettingsFile(map, parseTerrain);
  return mergeSettings(
    file,
    drawn && { width: drawn.width, height: drawn.height, terrain: { map: formatTerrain(drawn) } },
    ...(flags.set ?? []).map(parseSetting),
    { preset, seed, width, height },
    flags.stop === undefined ? undefined : { stop: { when: flags.stop } },
  );
}

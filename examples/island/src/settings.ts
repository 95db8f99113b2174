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
import { printNote, readFile } from '@kit/terminal';
import type { Command } from 'commander';
import { numberFlag, repeatedFlag } from './flags.js';

/** A user's species and kinds of plant. */
type Classes = NonNullable<SpeciesOptions['species']>;

/** The flags that describe an island, which run, init and sweep take. */
export interface SettingsFlags {
  readonly config?: string;
  readonly preset?: PresetName;
  readonly set?: readonly string[];
  readonly species?: readonly string[];
  readonly map?: string;
  readonly seed?: string;
  readonly stop?: string;
  readonly width?: number;
  readonly height?: number;
}

/** Adds those flags. */
export function withSettingsFlags(command: Command): Command {
  const presets = Object.entries(PRESETS).map(
    ([name, { description }]) => `  ${name.padEnd(15)}${description}`,
  );
  return command
    .option('--config <file>', 'settings in YAML or JSON; - is stdin')
    .option('--preset <name>', 'the settings to start from (default: classic)')
    .option(
      '--set <key=value>',
      'one setting, such as species.wolf.speed=4; repeatable',
      repeatedFlag,
    )
    .option(
      '--species <module>',
      'a module that exports your own species or plants; repeatable',
      repeatedFlag,
    )
    .option('--map <file>', 'a drawn terrain: . grass, T forest, ^ rock, ~ river')
    .option('--seed <seed>', 'the same seed gives the same run')
    .option('--stop <when>', 'all-dead (default), any-gone, the name of a species, or never')
    .option('--width <cells>', 'cells from west to east (default: 100)', numberFlag)
    .option('--height <cells>', 'cells from north to south (default: 20)', numberFlag)
    .addHelpText('after', `\nPresets:\n${presets.join('\n')}`);
}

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

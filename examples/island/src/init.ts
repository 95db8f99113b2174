import { existsSync } from 'node:fs';
import { resolveConfig, settingWarnings } from '@kit/island-sim';
import { formatConfig } from '@kit/island-sim/config';
import {
  checkOutput,
  flag,
  printNote,
  UsageError,
  write,
  writeFile,
  type FlagsOf,
} from '@kit/terminal';
import {
  inputFiles,
  PRESETS_HELP,
  readSettings,
  readSpecies,
  SETTINGS_FLAGS,
  warn,
} from './settings.js';

export const DESCRIPTION = 'write a config with every setting and a comment on each';
export const ARGUMENTS = {
  '[file]': 'where to write; .json gives JSON and - is stdout (default: island.yaml)',
};
export const FLAGS = [
  ...SETTINGS_FLAGS,
  flag('--force', 'replace the file if it exists'),
  flag('--json', 'write JSON, to stdout unless a file is named'),
];
export const HELP = `${PRESETS_HELP}
Examples:
  island init
  island run --config island.yaml
  island init wild.json --preset wild`;

type Flags = FlagsOf<typeof FLAGS>;

export async function run(named: string | undefined, flags: Flags): Promise<void> {
  const file = named ?? (flags.json ? '-' : 'island.yaml');
  const species = await readSpecies(flags.species);
  const settings = await readSettings(flags, species);
  settingWarnings(settings, { species }).forEach(warn);
  const text =
    flags.json || /\.json$/i.test(file)
      ? `${JSON.stringify(resolveConfig(settings, { species }), null, 2)}\n`
      : formatConfig(settings, { species });
  if (file === '-') return write(text);
  // With --force, a config may be brought up to date in place.
  const config = flags.force ? undefined : flags.config;
  checkOutput(file, inputFiles({ ...flags, config }));
  if (existsSync(file) && !flags.force)
    throw new UsageError(`${file} exists. Replace it with --force.`);
  writeFile(file, text);
  printNote(`Wrote ${file}. Edit it, then: island run --config ${file}`);
}

import { existsSync } from 'node:fs';
import { resolveConfig, settingWarnings } from '@kit/island-sim';
import { formatConfig } from '@kit/island-sim/config';
import { checkOutput, printNote, UsageError, write, writeFile } from '@kit/terminal';
import type { Command } from 'commander';
import {
  inputFiles,
  readSettings,
  readSpecies,
  warn,
  withSettingsFlags,
  type SettingsFlags,
} from './settings.js';

interface InitFlags extends SettingsFlags {
  readonly force?: boolean;
  readonly json?: boolean;
}

const EXAMPLES = `
Examples:
  island init
  island run --config island.yaml
  island init wild.json --preset wild`;

async function init(named: string | undefined, flags: InitFlags): Promise<void> {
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

/** Adds `island init`. */
export function addInitCommand(program: Command): void {
  withSettingsFlags(program.command('init'))
    .description('write a config with every setting and a comment on each')
    .argument('[file]', 'where to write; .json gives JSON and - is stdout (default: island.yaml)')
    .option('--force', 'replace the file if it exists')
    .option('--json', 'write JSON, to stdout unless a file is named')
    .addHelpText('after', EXAMPLES)
    .action(init);
}

import { existsSync } from 'node:fs';
import { resolveConfig } from '@kit/island-sim';
import { formatConfig } from '@kit/island-sim/config';
import type { Command } from 'commander';
import { checkWritable, UsageError, writeWhole } from './files.js';
import { readSettings, readSpecies, withSettingsFlags, type SettingsFlags } from './settings.js';
import { note, Terminal } from './terminal.js';

interface InitFlags extends SettingsFlags {
  readonly force?: boolean;
  readonly json?: boolean;
}

const EXAMPLES = `
Examples:
  island init && island run --config island.yaml
  island init wild.json --preset wild`;

async function init(named: string | undefined, flags: InitFlags): Promise<void> {
  const file = named ?? (flags.json ? '-' : 'island.yaml');
  const species = await readSpecies(flags.species);
  const settings = await readSettings(flags, species);
  const text =
    flags.json || /\.json$/i.test(file)
      ? `${JSON.stringify(resolveConfig(settings, { species }), null, 2)}\n`
      : formatConfig(settings, { species });
  if (file === '-') return new Terminal().write(text);
  await checkWritable(file);
  if (existsSync(file) && !flags.force)
    throw new UsageError(`${file} exists. Replace it with --force.`);
  await writeWhole(file, text);
  note(`Wrote ${file}. Edit it, then: island run --config ${file}`);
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

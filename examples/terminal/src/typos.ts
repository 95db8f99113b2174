// Typos on the command line that commander would let pass in silence.
import type { Command, Option } from 'commander';
import { UsageError } from './errors.js';
import { isRepeatable } from './flags.js';
import { isStartedByLauncher } from './npm.js';
import { printNote } from './output.js';

/** Flags that are also settings of npm or node-gyp, which npm may pass on from a user's .npmrc. */
const NPM_SETTINGS = ['force', 'json', 'save', 'target'];

/** Makes a subcommand notice a forgotten value, and a value given twice. */
export function guardAgainstTypos(command: Command): void {
  for (const option of command.options.filter(({ required }) => required)) {
    let earlier: string | undefined;
    command.on(`option:${option.name()}`, (value: string) => {
      refuseFlagAsValue(command, option, value);
      if (earlier !== undefined && earlier !== value && !isRepeatable(option)) {
        printNote(`warning: --${option.name()} is given twice, so "${earlier}" is ignored.`);
      }
      earlier = value;
    });
  }
}

/** In `--seed --json`, the seed was forgotten. `--seed=--json` says that it was not. */
function refuseFlagAsValue(command: Command, option: Option, value: string): void {
  const isFlag = /^--[a-z]/i.test(value) || command.options.some(({ short }) => short === value);
  const flag = `--${option.name()}`;
  if (isFlag && !process.argv.includes(`${flag}=${value}`)) {
    throw new UsageError(`${flag} needs a value, but the flag ${value} follows it.`);
  }
}

/** Without the `--`, which PowerShell drops, npm takes flags for its own and exports them. */
export function refuseSwallowedFlags(command: Command): void {
  if (!isStartedByLauncher()) return;
  const swallowed = command.options.find((option) => {
    const name = option.name().replace(/^no-/, '');
    const variable = `npm_config_${name.replaceAll('-', '_')}`;
    return variable in process.env && !NPM_SETTINGS.includes(name);
  });
  if (!swallowed) return;
  const name = command.parent?.name() ?? '';
  throw new UsageError(
    `npm kept --${swallowed.name()} for itself. Put -- before the arguments: npm run -s ${name} -- …\n` +
      'PowerShell drops that --, so there write npm.cmd in place of npm.',
  );
}

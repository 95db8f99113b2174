import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Command, CommanderError, type Option } from 'commander';
import { RunFailure, UsageError } from './errors.js';
import { isOutputClosed, printNote, watchOutput, write } from './output.js';
import { leaveScreen } from './screen.js';
import { guardAgainstTypos, refuseSwallowedFlags } from './typos.js';
import { INTERRUPTED } from './stop.js';

/** What the module of a subcommand exports. */
interface Subcommand {
  readonly DESCRIPTION: string;
  /** The help for each argument, by its usage, such as `<level>` or `[turns...]`. */
  readonly ARGUMENTS?: Readonly<Record<string, string>>;
  readonly FLAGS: readonly Option[];
  /** What `--help` shows after the flags. */
  readonly HELP: string;
  /** Takes the arguments, and then the flags. */
  readonly run: (...given: never[]) => Promise<void>;
}

/** One of the example commands. */
export interface Program {
  readonly name: string;
  readonly description: string;
  /** The examples that `--help` shows. Quote with `"`, which every shell understands. */
  readonly examples: string;
  /** The URL of the package.json whose version `--version` prints. */
  readonly library: string;
  /** Loads each subcommand, by its name. */
  readonly commands: Readonly<Record<string, () => Promise<Subcommand>>>;
  /** The exit status for an error of the library. Any other error is a bug, and shows its stack. */
  readonly statusOf: (error: Error) => 1 | 2 | undefined;
  /** What stands before the message of an error. Default: "error: ". */
  readonly errorPrefix?: string;
}

const EXIT_STATUSES = 'Exit status: 0 done, 1 the answer is no, 2 bad usage or input.';

/** Parses the command line, runs a subcommand, and turns errors into a message and an exit status. */
export async function runProgram(program: Program): Promise<void> {
  watchOutput();
  process.on('exit', reportEarlyExit);
  try {
    const command = createCommand(program);
    await addSubcommands(command, program);
    await command.parseAsync();
  } catch (error) {
    leaveScreen();
    process.exitCode = report(error, program);
  } finally {
    process.off('exit', reportEarlyExit);
  }
}

function createCommand({ name, description, examples, library }: Program): Command {
  const manifest = createRequire(library)(fileURLToPath(library)) as Record<string, string>;
  return new Command(name)
    .description(description)
    .version(manifest.version, '-V, --version', `print the version of ${manifest.name}`)
    .addHelpText('after', `${examples}\n\n${EXIT_STATUSES}`)
    .showHelpAfterError('Add --help to see the usage.')
    .configureOutput({
      writeOut: (text) => void write(text),
      outputError: (text) => {
        printNote(text.trimEnd());
      },
    })
    .hook('preSubcommand', (_, subcommand) => {
      refuseSwallowedFlags(subcommand);
    })
    .exitOverride();
}

/** Loading is much of a short run, so a subcommand that is named is loaded alone. */
async function addSubcommands(parent: Command, { commands }: Program): Promise<void> {
  const [, , named] = process.argv;
  for (const name of Object.hasOwn(commands, named) ? [named] : Object.keys(commands)) {
    const { DESCRIPTION, ARGUMENTS = {}, FLAGS, HELP, run } = await commands[name]();
    const command = parent.command(name).description(DESCRIPTION).addHelpText('after', HELP);
    for (const [usage, help] of Object.entries(ARGUMENTS)) command.argument(usage, help);
    for (const option of FLAGS) command.addOption(option);
    guardAgainstTypos(command.action(run as () => Promise<void>));
  }
}

/** Prints an error, and gives its exit status. */
function report(error: unknown, { statusOf, errorPrefix = 'error: ' }: Program): number {
  // Commander has printed its message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (!(error instanceof Error)) throw error;
  let status = statusOf(error);
  if (error instanceof UsageError) status = 2;
  // A library may wrap the failure of a pool in an error of its own.
  if (error instanceof RunFailure || error.cause instanceof RunFailure) status = 1;
  if (status === undefined) throw error;
  printNote(errorPrefix + error.message);
  return status;
}

/** A user's module can end the process, or wait for ever, and that must not look like success. */
function reportEarlyExit(code: number): void {
  leaveScreen();
  if (isOutputClosed() || code === INTERRUPTED) return;
  const cause = `code that it ran called process.exit(${code}), crashed or never answered`;
  printNote(`error: The command ended before its work was done: ${cause}.`);
  process.exitCode = 1;
}

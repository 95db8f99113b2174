import { BullsError, createRules, parseCodeList, type RulesOptions } from '@kit/bulls-solver';
import { nameOf, plural, printable, printNote, readFile, type FileKind } from '@kit/terminal';

const MAX_BYTES = 64 * 2 ** 20;
const MISFITS = ['wrong-length', 'unknown-symbol'];

/** A file of one of the library's stored formats. */
export function storedFile<T>(parse: (bytes: Uint8Array) => T): FileKind<T> {
  // Past the parsers' own limit, so that theirs is the message that users see.
  return { maxBytes: 2 ** 27, error: BullsError, parse };
}

/** Reads the files of `--secrets` and `--guesses`. The secrets give the guesses their length. */
export async function readCodeLists(
  paths: { readonly secrets?: string; readonly guesses?: string },
  rules: RulesOptions,
): Promise<Pick<RulesOptions, 'secrets' | 'guesses'>> {
  if (paths.secrets === undefined) return {};
  const secrets = await readList(paths.secrets, rules);
  if (paths.guesses === undefined) return { secrets };
  const { length } = createRules({ ...rules, secrets });
  return { secrets, guesses: await readList(paths.guesses, { ...rules, length }) };
}

async function readList(path: string, rules: RulesOptions): Promise<string[]> {
  // Loaded late, as most runs have no list.
  const { legacyHookDecode } = await import('@exodus/bytes/encoding-lite.js');
  const parse = (bytes: Uint8Array): string[] =>
    parseCodeList(legacyHookDecode(bytes), rules, {
      onLeftOut(lines) {
        const [{ line, text }] = lines;
        printNote(
          `${nameOf(path)}: Left out ${plural(lines.length, 'line')} with no code of length ${rules.length}, ` +
            `such as "${printable(text.slice(0, 40))}" in line ${line}.`,
        );
      },
    });
  try {
    return await readFile(path, { maxBytes: MAX_BYTES, parse, error: BullsError });
  } catch (error) {
    const isMisfit = error instanceof BullsError && MISFITS.includes(error.code);
    if (isMisfit && rules.length === undefined && !error.message.includes('U+FFFD')) {
      error.message += ' With --length N, lines that do not fit are left out.';
    }
    throw error;
  }
}

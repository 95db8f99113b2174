import { BullsError, createRules, parseCodeList, type RulesOptions } from '@kit/bulls-solver';
import { readFile } from '@kit/terminal';

const MAX_BYTES = 32 * 2 ** 20;

/** Reads the files of `--secrets` and `--guesses`. The guesses must be as long as the secrets. */
export async function readCodeLists(
  paths: { readonly secrets?: string; readonly guesses?: string },
  rules: RulesOptions,
): Promise<Pick<RulesOptions, 'secrets' | 'guesses'>> {
  const secrets = await readList(paths.secrets, rules);
  if (paths.guesses === undefined) return { secrets };
  const length = secrets ? createRules({ ...rules, secrets }).length : rules.length;
  return { secrets, guesses: await readList(paths.guesses, { ...rules, length }) };
}

async function readList(
  path: string | undefined,
  rules: RulesOptions,
): Promise<string[] | undefined> {
  if (path === undefined) return undefined;
  // Loaded late, as most runs have no list.
  const { legacyHookDecode } = await import('@exodus/bytes/encoding-lite.js');
  const parse = (bytes: Uint8Array): string[] => parseCodeList(legacyHookDecode(bytes), rules);
  return readFile(path, { maxBytes: MAX_BYTES, parse, error: BullsError });
}

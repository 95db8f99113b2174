// Export, import, and the undoing of an import.
import { signal } from '@preact/signals';
import { delMany, get, keys, set } from 'idb-keyval';
import * as v from 'valibot';
import { download } from '../../shell/files.js';
import { largeStore } from '../../shell/large-store.js';
import { describeError } from '../../shell/notices.js';
import { count } from '../../shell/numbers.js';
import { askToKeep } from '../../shell/persistence.js';
import { ask } from '../../shell/question.js';
import { undoable } from '../../shell/undo.js';
import { inverseOf, readEntries, write, type Change } from './browser.js';
import { formatProgress, parseProgress } from './file.js';
import { merge } from './merge.js';

/** What an import replaced is kept under this and the time, outside the keys that are exported. */
const REPLACED = 'replaced/';
const UNDO_DAYS = 30;

/** How the last export or import went. */
export const outcome = signal('');

/** Makes the changes, and gives the key of those that take them back. */
async function apply(changes: readonly Change[]): Promise<string> {
  const inverse = await inverseOf(changes);
  const key = `${REPLACED}${Date.now()}`;
  await set(key, inverse, largeStore);
  await write(changes, inverse);
  return key;
}

async function forgetOldImports(): Promise<void> {
  const oldest = `${REPLACED}${Date.now() - UNDO_DAYS * 86_400_000}`;
  const all = await keys<string>(largeStore);
  const old = all.filter((key) => key.startsWith(REPLACED) && key < oldest);
  await delMany(old, largeStore);
}

const offerToUndo = undoable('import', v.string(), async (key) => {
  const changes = await get<Change[]>(key, largeStore);
  if (!changes) throw new Error(`It is more than ${UNDO_DAYS} days old.`);
  outcome.value = '';
  const opposite = await apply(changes);
  await delMany([key], largeStore);
  return opposite;
});

/** As in "a, b and 3 more". */
function listSome(names: readonly string[]): string {
  const shown = names.length > 5 ? [...names.slice(0, 4), `${names.length - 4} more`] : names;
  return new Intl.ListFormat('en-GB').format(shown);
}

export async function exportProgress(): Promise<void> {
  askToKeep();
  try {
    const entries = await readEntries();
    if (entries.length === 0) throw new Error('There is none in this browser yet.');
    // Sweden writes a date as 2027-03-10.
    const name = `kit-progress-${new Date().toLocaleDateString('sv')}.json`;
    download(name, formatProgress(entries), 'application/json');
    outcome.value = `Exported as ${name}.`;
  } catch (error) {
    outcome.value = `Could not export your progress. ${describeError(error)}`;
  }
}

export async function importProgress(bytes: Uint8Array, name: string): Promise<void> {
  outcome.value = '';
  askToKeep();
  const file = parseProgress(bytes);
  const { clashes } = merge(await readEntries(), file, 'browser');
  const keepsOwn =
    clashes.length === 0 ||
    !(await ask({
      title: 'Which do you want to go on with?',
      body: `The file and this browser differ in ${listSome(clashes)}. Everything else is kept from both, and you can undo the import.`,
      yes: 'The file’s',
      no: 'This browser’s',
    }));
  // Read again, since another tab may have played on during the question.
  const { changes, unreadable } = merge(await readEntries(), file, keepsOwn ? 'browser' : 'file');
  if (changes.length > 0) offerToUndo(`Import ${name}`, await apply(changes));
  outcome.value = [
    changes.length > 0
      ? `Imported ${count(changes.length, 'item')} from ${name}.`
      : `Nothing was changed by ${name}.`,
    ...unreadable,
  ].join(' ');
  await forgetOldImports();
}

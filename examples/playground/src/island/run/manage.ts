// Renames and deletes kept runs.
import * as v from 'valibot';
import { undoable } from '../../shell/undo.js';
import type { Card } from './card.js';
import { inTurn, show } from './session.js';
import { cards, changeCard, freeName, refreshCards } from './shelf.js';

const naming = v.object({ run: v.string(), name: v.string() });
type Naming = v.InferOutput<typeof naming>;

/** Gives back the name that the run had. */
function setName({ run, name: wanted }: Naming): Promise<Naming> {
  return inTurn(async (open) => {
    const old = cards.peek().find((card) => card.run === run)?.name ?? wanted;
    const name = freeName(wanted, run);
    await changeCard(run, { name });
    if (open.world.run === run) {
      open.describe(name);
      await show();
    }
    return { run, name: old };
  });
}

const recordName = undoable('island-name', naming, setName);

export async function rename({ run, name }: Card, wanted: string): Promise<void> {
  if (wanted.trim() === '' || wanted === name) return;
  recordName(`Rename “${name}”`, await setName({ run, name: wanted }));
}

/** Deletes a run that is there, and brings back one that is deleted. */
async function toggleDeleted(run: string): Promise<string> {
  const isListed = (): boolean => cards.peek().some((card) => card.run === run);
  await refreshCards();
  const wasListed = isListed();
  await changeCard(run, { deletedAt: wasListed ? Date.now() : undefined });
  if (!wasListed && !isListed()) throw new Error('A deleted run is kept for an hour only.');
  return run;
}

const recordDeletion = undoable('island-deletion', v.string(), toggleDeleted);

export async function remove({ run, name }: Card): Promise<void> {
  await changeCard(run, { deletedAt: Date.now() });
  recordDeletion(`Delete “${name}”`, run);
}

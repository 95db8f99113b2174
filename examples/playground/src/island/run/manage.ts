// Renames and deletes kept runs.
import { offerTakeBack } from '../../shell/notices.js';
import { store } from '../../store/browser.js';
import { freeName, savedRuns, type Card } from './saved-runs.js';
import { inTurn, show } from './session.js';

export async function rename({ run, name: old }: Card, wanted: string): Promise<void> {
  if (wanted.trim() === '' || wanted === old) return;
  await inTurn(async (open) => {
    const saved = savedRuns.get(run);
    if (!saved) return;
    const name = freeName(wanted, run);
    const bytes = await store.readBytes(saved);
    // Another tab may have gone on meanwhile, and its checkpoint must not be thinned.
    if (savedRuns.get(run) !== saved) return;
    savedRuns.extend(run, { ...saved.data, name }, bytes);
    if (open.world.run !== run) return;
    if (open.version === saved.id) open.version = savedRuns.get(run)?.id;
    open.describe(name);
    await show();
  });
}

export function remove({ run, name }: Card): void {
  const last = savedRuns.get(run);
  if (!last) return;
  savedRuns.delete(run, `The run “${name}”`);
  offerTakeBack(`Moved “${name}” to Recently deleted.`, () => store.restore(last));
}

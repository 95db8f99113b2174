// Keeps every run in IndexedDB: a checkpoint, and a small card for the list of runs.
import { computed, signal } from '@preact/signals';
import { delMany, get, getMany, keys, promisifyRequest, update } from 'idb-keyval';
import { largeStore } from '../../shell/large-store.js';
import { dismiss } from '../../shell/notices.js';
import { askToKeep } from '../../shell/persistence.js';
import { reportUnsaved } from '../../shell/storage.js';
import { CARD, CHECKPOINT, formatCard, readCard, type Card } from './card.js';

export const MAX_NAME_LENGTH = 60;
/** A deleted run stays so long, so that the deletion can be undone. */
const GRACE_MS = 3_600_000;

const all = signal<readonly Card[]>([]);
/** The runs that the browser refused to store. They last until a reload. */
const unsaved = new Map<string, { card: Card; bytes: Uint8Array }>();

/** The kept runs, the latest first. */
export const cards = computed(() =>
  all.value.filter(({ deletedAt }) => !deletedAt).sort((a, b) => b.savedAt - a.savedAt),
);

/** Reads the list again, since other tabs add to it. */
export async function refreshCards(): Promise<void> {
  let found: Card[] = [];
  try {
    const runs = (await keys<string>(largeStore))
      .filter((key) => key.startsWith(CHECKPOINT))
      .map((key) => key.slice(CHECKPOINT.length));
    const texts = await getMany<unknown>(
      runs.map((run) => CARD + run),
      largeStore,
    );
    found = runs.map((run, i) => readCard(run, texts[i]));
  } catch (error) {
    reportUnsaved(error);
  }
  const held = [...unsaved.values()].map(({ card }) => card);
  all.value = [...found.filter(({ run }) => !unsaved.has(run)), ...held];
}

/** `wanted`, with a number if a run other than `run` has that name. */
export function freeName(wanted: string, run?: string): string {
  const taken = cards.peek().flatMap((card) => (card.run === run ? [] : [card.name]));
  const stem = wanted.trim().slice(0, MAX_NAME_LENGTH);
  let name = stem;
  for (let n = 2; taken.includes(name); n++) name = `${stem} ${n}`;
  return name;
}

export async function readRun(run: string): Promise<{ card: Card; bytes: Uint8Array }> {
  const held = unsaved.get(run);
  if (held) return held;
  const [text, bytes] = await getMany<unknown>([CARD + run, CHECKPOINT + run], largeStore);
  if (bytes === undefined) throw new Error('That run has been deleted.');
  return { card: readCard(run, text), bytes: bytesOf(bytes) };
}

export async function readBytes(key: string): Promise<Uint8Array | undefined> {
  const value = await get<unknown>(key, largeStore);
  return value === undefined ? undefined : bytesOf(value);
}

function bytesOf(value: unknown): Uint8Array {
  return value instanceof Uint8Array ? value : new TextEncoder().encode(JSON.stringify(value));
}

/** Writes nothing if another tab has saved this run since `knownAt`. */
export async function writeRun(
  card: Card,
  bytes: Uint8Array,
  knownAt: number,
): Promise<'saved' | 'unsaved' | 'overtaken'> {
  const { run } = card;
  try {
    const isOurs = await largeStore('readwrite', async (store) => {
      const text = await promisifyRequest<unknown>(store.get(CARD + run));
      const old = text === undefined ? undefined : readCard(run, text);
      if (old && old.savedAt !== knownAt) return false;
      store.put(formatCard({ ...card, name: old?.name ?? card.name }), CARD + run);
      store.put(bytes, CHECKPOINT + run);
      await promisifyRequest(store.transaction);
      return true;
    });
    askToKeep();
    unsaved.delete(run);
    dismiss('storage');
    return isOurs ? 'saved' : 'overtaken';
  } catch (error) {
    unsaved.set(run, { card, bytes });
    reportUnsaved(error);
    return 'unsaved';
  } finally {
    await refreshCards();
  }
}

export async function changeCard(run: string, change: Partial<Card>): Promise<void> {
  const held = unsaved.get(run);
  if (held) held.card = { ...held.card, ...change };
  else {
    const changed = (text: unknown): string => formatCard({ ...readCard(run, text), ...change });
    await update<unknown>(CARD + run, changed, largeStore).catch(reportUnsaved);
  }
  await refreshCards();
}

export async function erase(run: string): Promise<void> {
  await delMany([CARD + run, CHECKPOINT + run], largeStore).catch(reportUnsaved);
  await refreshCards();
}

/** Frees the room of the runs that were deleted a while ago. */
export async function eraseDeleted(): Promise<void> {
  for (const { run, deletedAt = Infinity } of all.peek()) {
    if (Date.now() - deletedAt > GRACE_MS) await erase(run);
  }
}

// Keeps the latest checkpoint in IndexedDB, and never writes over one that this tab has not seen.
import { IslandError } from '@kit/island-sim';
import { createStore, get, update } from 'idb-keyval';
import { dismiss, notify } from '../../shell/notices.js';
import { reportDamage, reportUnsaved } from '../../shell/storage.js';
import { formatCheckpoint, headerOf, parseCheckpoint, type Checkpoint } from './checkpoint.js';

const KEY = 'kit/island-checkpoint';

function bytesOf(value: unknown): Uint8Array<ArrayBuffer> {
  if (value instanceof Uint8Array) return value as Uint8Array<ArrayBuffer>;
  return new TextEncoder().encode(value === undefined ? '' : JSON.stringify(value));
}

class Overtaken extends Error {}

export class Keeper {
  private readonly store = createStore('kit-island', 'island');
  /** The header of what storage held when this tab last read or wrote it. */
  private seen?: string = '';
  /** What must be saved as soon as the user allows it. */
  private held?: { checkpoint?: Checkpoint };

  /** False while storage holds something that the user has yet to decide about. */
  get keeping(): boolean {
    return this.held === undefined;
  }

  /** Hands the stored checkpoint to `open`. False if there is none, or it is damaged. */
  async load(open: (checkpoint: Checkpoint) => Promise<void>): Promise<boolean> {
    let value: unknown;
    try {
      value = await get(KEY, this.store);
    } catch (error) {
      reportUnsaved(error);
    }
    if (value === undefined) return false;
    const content = bytesOf(value);
    try {
      await open(parseCheckpoint(content));
      this.seen = headerOf(content);
      return true;
    } catch (error) {
      if (error instanceof IslandError && error.code === 'worker-failed') throw error;
      this.held = {};
      reportDamage({ key: KEY, label: 'island', content, error, discard: this.overwrite });
      return false;
    }
  }

  async save(checkpoint: Checkpoint): Promise<void> {
    if (this.held) {
      this.held = { checkpoint };
      return;
    }
    const bytes = formatCheckpoint(checkpoint);
    let before = this.seen;
    const replace = (old: unknown): Uint8Array => {
      before = this.seen;
      if (before !== undefined && old !== undefined && headerOf(bytesOf(old)) !== before) {
        throw new Overtaken();
      }
      this.seen = headerOf(bytes);
      return bytes;
    };
    try {
      await update<unknown>(KEY, replace, this.store);
      dismiss('storage');
    } catch (error) {
      this.seen = before;
      if (error instanceof Overtaken) this.askWhichTab(checkpoint);
      else reportUnsaved(error);
    }
  }

  private readonly overwrite = (): void => {
    const checkpoint = this.held?.checkpoint;
    dismiss(KEY);
    this.held = this.seen = undefined;
    if (checkpoint) void this.save(checkpoint);
  };

  private askWhichTab(checkpoint: Checkpoint): void {
    this.held = { checkpoint };
    notify({
      topic: KEY,
      text: 'Another tab has saved its island since this one did. This browser keeps only one, so this tab is not being saved.',
      actions: [
        { label: 'Keep this one', run: this.overwrite },
        { label: 'Open the other', run: location.reload.bind(location) },
      ],
    });
  }
}

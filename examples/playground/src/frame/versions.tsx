// The lists from which something is brought back. That adds it again, so it loses nothing either.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../shell/controls.js';
import { closing, Dialog } from '../shell/dialog.js';
import { store } from '../store/browser.js';
import { DELETED_DAYS, type StoredRecord } from '../store/records.js';

const PAGE_SIZE = 20;

interface VersionsProps<T> {
  readonly title?: string;
  readonly note: string;
  readonly versions: readonly T[];
  readonly show: (version: T) => ComponentChildren;
  /** By default the version is restored as it is. */
  readonly bringBack?: (version: T) => unknown;
}

function describeTime(time: number): string {
  if (time === 0) return 'From an imported file';
  return new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}

export function VersionsDialog<T extends StoredRecord>(props: VersionsProps<T>): JSX.Element {
  const { title = 'Earlier versions', note, versions, show } = props;
  const { bringBack = (version: T) => store.restore(version) } = props;
  const listed = useSignal(PAGE_SIZE);

  return (
    <Dialog title={title}>
      <p class="muted">{versions.length > 0 ? note : 'There is nothing here yet.'}</p>
      <ul class="versions">
        {versions.slice(0, listed.value).map((version) => (
          <li key={version.id}>
            <div>{show(version)}</div>
            <span class="muted">{describeTime(version.time)}</span>
            <Button once onClick={closing(() => bringBack(version))}>
              Bring back
            </Button>
          </li>
        ))}
      </ul>
      {versions.length > listed.value && (
        <Button onClick={() => (listed.value *= 2)}>Show more</Button>
      )}
    </Dialog>
  );
}

export function RecentlyDeleted(): JSX.Element {
  return (
    <VersionsDialog
      title="Recently deleted"
      note={`What you delete stays here for ${DELETED_DAYS} days.`}
      versions={store.deleted.value.map(({ mark, last }) => ({ ...mark, last }))}
      show={({ deleted }) => <strong>{deleted}</strong>}
      bringBack={({ last }) => store.restore(last)}
    />
  );
}

import { Download, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './controls.js';
import { describeError, dismiss, notify } from './notices.js';

/** Hands the user a file. */
export function download(name: string, content: BlobPart): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  // Some browsers read the address only after the click has returned.
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}

interface OpenFileProps {
  readonly icon?: LucideIcon;
  readonly children: ComponentChildren;
  readonly maxMegabytes: number;
  /** What this throws is shown to the user, after the file's name. */
  readonly onOpen: (bytes: Uint8Array, name: string) => void | Promise<void>;
}

/** A button that asks for a file and reads it. */
export function OpenFile({ icon, children, maxMegabytes, onOpen }: OpenFileProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);

  async function open(file: File): Promise<void> {
    try {
      if (file.size > maxMegabytes * 1e6) throw new Error(`It is larger than ${maxMegabytes} MB.`);
      await onOpen(new Uint8Array(await file.arrayBuffer()), file.name);
      dismiss('file');
    } catch (error) {
      notify({ topic: 'file', text: `Could not open ${file.name}. ${describeError(error)}` });
    }
  }

  return (
    <>
      <Button icon={icon} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) void open(file);
          // Lets the same file be chosen again.
          currentTarget.value = '';
        }}
      />
    </>
  );
}

interface SaveFileProps {
  readonly name: string;
  readonly content: () => BlobPart | Promise<BlobPart>;
  readonly caption: string;
}

/** A button that hands the user a file, which is made only then. */
export function SaveFile({ name, content, caption }: SaveFileProps): JSX.Element {
  async function save(): Promise<void> {
    download(name, await content());
  }
  return (
    <Button icon={Download} once onClick={save}>
      {caption}
    </Button>
  );
}

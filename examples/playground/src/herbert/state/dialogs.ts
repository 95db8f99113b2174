import { signal } from '@preact/signals';

export type DialogName = 'levels' | 'open' | 'share' | 'export' | 'guide';

export const openDialog = signal<DialogName | null>(null);

export function closeDialog(): void {
  openDialog.value = null;
}

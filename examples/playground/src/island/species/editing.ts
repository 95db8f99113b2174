// The player's modules, and the one that is in the editor.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { collection } from '../../store/browser.js';
import { drawId } from '../../store/records.js';
import type { Problem } from './code.js';

export const modules = collection({ name: 'island/species', schema: v.string() });

export interface Editing {
  /** A copy that is neither changed nor run yet has no record under this key. */
  readonly id: string;
  readonly source: string;
  readonly problem?: Problem;
  /** Set when a saved run waits for the player to approve or supply its code. */
  readonly resume?: (source: string) => Promise<void>;
}

export const editing = signal<Editing>();

/** Opens the editor on the module with this source, or on a new copy. */
export function edit(source: string, more: Pick<Editing, 'problem' | 'resume'> = {}): void {
  const id = modules.all.peek().find(({ data }) => data === source)?.key ?? drawId();
  editing.value = { id, source, ...more };
}

export function titleOf(source: string): string {
  return source.match(/(?<=export class )\w+/g)?.join(', ') ?? 'No class yet';
}

import { computed, effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { versioned } from './codec.js';
import { stored } from './storage.js';

const system = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = signal(system.matches);
system.addEventListener('change', ({ matches }) => (systemIsDark.value = matches));

const choice = stored({
  key: 'kit/theme',
  label: 'theme',
  codec: versioned('kit/theme', 1, v.picklist(['system', 'light', 'dark'])),
  initial: 'system',
  announce: () => undefined,
});

export const isDark = computed(() =>
  choice.value === 'system' ? systemIsDark.value : choice.value === 'dark',
);

/** Switches between light and dark. Back at the system's own theme, the page follows it again. */
export function toggleTheme(): void {
  const other = isDark.value ? 'light' : 'dark';
  choice.value = isDark.value === systemIsDark.value ? other : 'system';
}

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light';
});

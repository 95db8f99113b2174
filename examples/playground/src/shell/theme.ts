import { computed, effect } from '@preact/signals';
import * as v from 'valibot';
import { versioned } from './codec.js';
import { media } from './media.js';
import { setting } from './setting.js';

const systemIsDark = media('(prefers-color-scheme: dark)');

const choice = setting({
  key: 'kit/theme',
  label: 'theme',
  codec: versioned('kit/theme', 1, v.picklist(['system', 'light', 'dark'])),
  initial: 'system',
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

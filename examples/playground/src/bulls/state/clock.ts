import { calendarDate } from '@kit/bulls-solver/game';
import { computed, signal } from '@preact/signals';

// The clock is read again and again, as one long timer would miss sleep and changes of time zone.
const now = signal(Date.now());
const tick = (): void => void (now.value = Date.now());
setInterval(tick, 1000);
document.addEventListener('visibilitychange', tick);

export const today = computed(() => calendarDate(now.value));

/** The time left until the next puzzle, as `7:05:09`. */
export const countdown = computed(() => {
  const seconds = Math.ceil((new Date(now.value).setHours(24, 0, 0, 0) - now.value) / 1000);
  const pad = (part: number): string => String(Math.floor(part) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${pad(seconds / 60)}:${pad(seconds)}`;
});

export function daysAgo(days: number): string {
  return calendarDate(Date.parse(today.value) - days * 86_400_000, 'UTC');
}

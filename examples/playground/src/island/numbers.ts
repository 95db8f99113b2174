import type { Kind } from './kinds.js';

const exact = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const short = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export function formatCount(count: number): string {
  return exact.format(count);
}

export function formatShort(count: number): string {
  return short.format(count);
}

export function formatAmount({ group }: Kind, amount: number): string {
  return formatCount(amount) + (group === 'plants' ? ' kg' : '');
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

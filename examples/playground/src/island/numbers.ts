import { formatNumber } from '../shell/numbers.js';
import type { Kind } from './kinds.js';

const short = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export function formatShort(count: number): string {
  return short.format(count);
}

export function formatAmount({ group }: Kind, amount: number): string {
  return formatNumber(amount, group === 'measures' ? 2 : 0) + (group === 'plants' ? ' kg' : '');
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

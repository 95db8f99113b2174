// A day is a calendar date, never a span of 24 hours, so clock changes cannot skip or repeat one.
import { wrongType } from '../checks.js';
import { invalid, quote, refusal } from '../error.js';

const DAY_MS = 86_400_000;

/** The date of an instant as `YYYY-MM-DD`, in the given time zone or else the device's. */
export function calendarDate(instant: Date | number, timeZone?: string): string {
  // `instanceof` would refuse a Date from another frame.
  const isDate = Object.prototype.toString.call(instant) === '[object Date]';
  if (!Number.isFinite(isDate ? Number(instant) : instant)) {
    throw invalid(
      `Expected a valid Date or a time in milliseconds, not ${quote(instant)}.`,
      'invalid-date',
    );
  }
  let parts: Intl.DateTimeFormatPart[];
  try {
    const style = { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' } as const;
    parts = new Intl.DateTimeFormat('en-US', style).formatToParts(instant);
  } catch {
    throw refusal('invalid-date', 'not-a-time-zone', { given: quote(timeZone) });
  }
  const part = (type: string): string => parts.find((each) => each.type === type)?.value ?? '';
  return `${part('year').padStart(4, '0')}-${part('month')}-${part('day')}`;
}

/** The days from 1970-01-01 to a date. */
export function dayNumber(date: unknown): number {
  if (typeof date !== 'string') {
    throw wrongType('A date', 'YYYY-MM-DD text, as calendarDate gives it', date, 'invalid-date');
  }
  const time = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : NaN;
  // Date.parse takes 30 February for a day in March.
  if (Number.isNaN(time) || new Date(time).toISOString().slice(0, 10) !== date) {
    throw refusal('invalid-date', 'not-a-date', { given: quote(date) });
  }
  return time / DAY_MS;
}

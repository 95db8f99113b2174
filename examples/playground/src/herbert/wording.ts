import type { Position } from '@kit/herbert-grid';

export function figure(value: number): string {
  return value.toLocaleString('en');
}

/** As in `1 byte` and `1,000 steps`. */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function place({ x, y }: Position): string {
  return `row ${y + 1}, column ${x + 1}`;
}

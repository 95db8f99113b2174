import fs from 'node:fs';
import { vi } from 'vitest';

/** A disk that takes three bytes at a time, and calls `whenFull` once a file has `size` bytes. */
export function smallDisk(size, whenFull = noSpace) {
  const { writeSync } = fs;
  vi.spyOn(fs, 'writeSync').mockImplementation((fd, bytes, offset, length, position) => {
    if (position >= size) return whenFull();
    return writeSync(fd, bytes, offset, Math.min(3, length, size - position), position);
  });
}

export function noSpace() {
  throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
}

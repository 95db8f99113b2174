import { refusal, type IslandError } from '../error.js';

/** The error for stored bytes that make no sense. */
export function damaged(problem: string): IslandError {
  return refusal('invalid-snapshot', 'damaged-snapshot', { problem });
}

/** A 64-bit hash as two words. It tells states apart and finds damage; it is not cryptographic. */
export function hashBytes(bytes: Uint8Array, salt = 0): [number, number] {
  let a = 0x6a09e667 ^ salt;
  let b = 0x3c6ef372 ^ bytes.length;
  for (let i = 0; i < bytes.length; i++) {
    a = Math.imul(a ^ bytes[i], 0x9e3779b1);
    a ^= a >>> 15;
    b = Math.imul(b + a, 0x85ebca77);
    b ^= b >>> 13;
  }
  a = Math.imul(a + b, 0xc2b2ae3d);
  return [(a ^ (a >>> 16)) >>> 0, b >>> 0];
}

/** Appends numbers and texts to a growing buffer. */
export class ByteWriter {
  length = 0;
  private buffer = new Uint8Array(256);
  private data = new DataView(this.buffer.buffer);

  /** A whole number below 2^31, seven bits a byte, low bits first. */
  count(value: number): void {
    this.reserve(5);
    for (; value > 127; value >>>= 7) this.buffer[this.length++] = value | 128;
    this.buffer[this.length++] = value;
  }

  /** 32 bits, little-endian. */
  word(value: number): void {
    this.reserve(4);
    this.data.setInt32(this.length, value, true);
    this.length += 4;
  }

  /** A double, little-endian. */
  real(value: number): void {
    this.reserve(8);
    this.data.setFloat64(this.length, value, true);
    this.length += 8;
  }

  /** Bytes as they are. */
  raw(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Bytes after their count. */
  block(bytes: Uint8Array): void {
    this.count(bytes.length);
    this.raw(bytes);
  }

  /** What was written, valid until the next write. */
  view(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  /** What was written, in a buffer of its own. */
  copy(): Uint8Array<ArrayBuffer> {
    return this.buffer.slice(0, this.length);
  }

  private reserve(more: number): void {
    if (this.length + more <= this.buffer.length) return;
    const larger = new Uint8Array(Math.max(this.length + more, this.buffer.length * 2));
    larger.set(this.view());
    this.buffer = larger;
    this.data = new DataView(larger.buffer);
  }
}

/** Reads what a `ByteWriter` wrote, and refuses anything out of range. */
export class ByteReader {
  at = 0;
  private readonly data: DataView;

  constructor(private readonly bytes: Uint8Array) {
    this.data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  get done(): boolean {
    return this.at === this.bytes.length;
  }

  count(max: number, what: string): number {
    let value = 0;
    for (let shift = 0; shift < 32; shift += 7) {
      const byte = this.bytes[this.advance(1)];
      value |= (byte & 127) << shift;
      if (byte > 127) continue;
      if (value >= 0 && value <= max) return value;
      break;
    }
    throw damaged(`${what} is out of range`);
  }

  word(): number {
    return this.data.getInt32(this.advance(4), true);
  }

  real(): number {
    return this.data.getFloat64(this.advance(8), true);
  }

  block(): Uint8Array {
    const start = this.advance(this.count(this.bytes.length, 'a length'));
    return this.bytes.subarray(start, this.at);
  }

  private advance(length: number): number {
    if (this.at + length > this.bytes.length) throw damaged('it ends too early');
    this.at += length;
    return this.at - length;
  }
}

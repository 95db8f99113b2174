import { messageOf, type Message, type MessageKey, type ValuesOf } from './format-message.js';

/** What went wrong, for programs. A code keeps its meaning in every later version. */
export type IslandErrorCode =
  | 'invalid-argument'
  | 'invalid-config'
  | 'invalid-map'
  | 'invalid-snapshot'
  | 'invalid-species'
  | 'missing-species'
  | 'too-large'
  | 'species-failed'
  | 'worker-failed'
  | 'scheduler-failed'
  | 'busy'
  | 'closed';

/** Where an error arose, as far as that is known. */
export interface ErrorPlace {
  /** The setting at fault, such as `species.wolf.speed`. */
  readonly path?: string;
  /** The species whose method failed. */
  readonly species?: string;
  /** The cell that was being worked on, counted from 0 at the north-west corner. */
  readonly cell?: { readonly x: number; readonly y: number };
  /** The tick that was under way. */
  readonly tick?: number;
  /** The line of a config or a scenario file, from 1. */
  readonly line?: number;
}

/** An error as plain data, which survives `postMessage` and JSON. */
export interface ErrorData extends Message {
  /** The kind of fault. */
  readonly code: IslandErrorCode;
  /** The setting, species, cell and tick, where known. */
  readonly place: ErrorPlace;
}

/** The one error that this package throws. */
export class IslandError extends Error implements ErrorData {
  override readonly name = 'IslandError';
  readonly key: Message['key'];
  readonly values: object;
  readonly context: readonly Message[];

  /** A plain sentence in place of a `Message` is for a programmer's mistake. */
  constructor(
    readonly code: IslandErrorCode,
    text: Message | string,
    readonly place: ErrorPlace = {},
    options?: { readonly cause?: unknown },
  ) {
    const item: Message =
      typeof text === 'string' ? { key: 'invalid-argument', values: {}, message: text } : text;
    super(item.message, options);
    this.key = item.key;
    this.values = item.values;
    this.context = item.context ?? [];
  }

  /** For another thread, where `new IslandError(data.code, data, data.place)` rebuilds it. */
  toJSON(): ErrorData {
    const { code, key, values, message, context, place } = this;
    return { code, key, values, message, context, place };
  }
}

/** The error that tells a user the message of `key`. */
export function refusal<Key extends MessageKey>(
  code: IslandErrorCode,
  key: Key,
  values: ValuesOf<Key>,
  place?: ErrorPlace,
): IslandError {
  return new IslandError(code, messageOf(key, values), place);
}

/** The same error with a place, such as "Line 3", in front of its message. */
export function within(error: IslandError, where: Message, place?: ErrorPlace): IslandError {
  const { code, key, values, cause } = error;
  const message = `${where.message}: ${error.message}`;
  const item = { key, values, message, context: [where, ...error.context] };
  return new IslandError(code, item, { ...error.place, ...place }, { cause });
}

/** Runs a check, and throws what `locate` makes of its `IslandError`. */
export function locating<T>(check: () => T, locate: (error: IslandError) => IslandError): T {
  try {
    return check();
  } catch (error) {
    throw error instanceof IslandError ? locate(error) : error;
  }
}

/** Replaces control characters, so that a message is safe to print. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** A user's value as a message shows it: short and printable. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return printable(JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value));
  }
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'function') return 'a function';
  if (value instanceof Promise) return 'a promise';
  return typeof value === 'object' && value !== null ? 'an object' : printable(String(value));
}

/** The message of anything that was thrown. */
export function reasonOf(thrown: unknown): string {
  return thrown instanceof Error
    ? printable(thrown.message.replace(/\s*\n\s*/g, ' '))
    : quote(thrown);
}

// A kept run is two keys, each followed by its id: its checkpoint, and a card for lists.
import * as v from 'valibot';
import { versioned } from '../../shell/codec.js';

export const CARD = 'kit/island-card/';
export const CHECKPOINT = 'kit/island-checkpoint/';

const cardSchema = v.object({
  run: v.string(),
  name: v.string(),
  about: v.string(),
  tick: v.number(),
  /** The time of the last save. A tab that finds another than it knew has been overtaken. */
  savedAt: v.number(),
  deletedAt: v.optional(v.number()),
});
const codec = versioned('kit/island-card', 1, cardSchema);
export type Card = v.InferOutput<typeof cardSchema>;

export const formatCard = codec.format;

/** A card only describes its run, so a damaged one must not hide it. */
export function readCard(run: string, text: unknown): Card {
  try {
    return codec.parse(String(text));
  } catch {
    return { run, name: 'Unnamed', about: 'Its description is damaged', tick: 0, savedAt: 0 };
  }
}

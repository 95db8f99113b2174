import { CountSplitter } from './count-splitter.js';
import { PlaceSplitter } from './place-splitter.js';
import type { Space } from './space.js';
import type { Splitter } from './splitter.js';

/** A splitter for the kind of feedback that the space's rules give. */
export function createSplitter(space: Space): Splitter {
  return space.rules.feedback === 'counts' ? new CountSplitter(space) : new PlaceSplitter(space);
}

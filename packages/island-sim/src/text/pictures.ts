import { badArgument, isRecord } from '../arguments.js';
import type { IslandConfig } from '../config/config.js';
import { IslandError, quote } from '../error.js';

/** The emoji of a species or a kind of plant. Any other picture is cut or padded to two columns. */
export function pictureOf(config: IslandConfig, group: 'species' | 'plants', name: string): string {
  if (!isRecord(config) || !isRecord(config[group])) {
    throw badArgument('config', "the island's config", config);
  }
  if (!Object.hasOwn(config[group], name)) {
    const message = `The config has no ${quote(name)}. Pass that of the same island.`;
    throw new IslandError('invalid-argument', message);
  }
  const { emoji } = config[group][name];
  return /\p{Emoji_Presentation}|\ufe0f/u.test(emoji) ? emoji : emoji.slice(0, 2).padEnd(2);
}

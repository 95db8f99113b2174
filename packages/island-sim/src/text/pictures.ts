import { badArgument, checkName, isRecord } from '../arguments.js';
import type { IslandConfig } from '../config/config.js';

/** The emoji of a species or a kind of plant. Any other picture is cut or padded to two columns. */
export function pictureOf(config: IslandConfig, group: 'species' | 'plants', name: string): string {
  if (!isRecord(config) || !isRecord(config[group])) {
    throw badArgument('config', "the island's config", config);
  }
  checkName('species or plant', name, Object.keys(config[group]));
  const { emoji } = config[group][name];
  return /\p{Emoji_Presentation}|\ufe0f/u.test(emoji) ? emoji : emoji.slice(0, 2).padEnd(2);
}

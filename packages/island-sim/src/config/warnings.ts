// Settings that are valid, but probably not what the user meant.
import { isRecord } from '../arguments.js';
import { quote } from '../error.js';
import { messageOf, type Message } from '../format-message.js';
import type { IslandConfig, IslandSettings } from './config.js';
import { flattenSettings, valueAt } from './merge.js';
import { resolveConfig, type SpeciesOptions } from './resolve.js';

/** A valid setting that is probably a mistake. */
export interface IslandWarning extends Message {
  /** `no-effect`: it changes nothing. `stray-text`: a quote mark or a comment became part of it. */
  readonly code: 'no-effect' | 'stray-text';
  /** The setting, such as `terrain.forestPercent`. */
  readonly path: string;
}

/** The message that the setting at `path` does nothing while another has this value. */
function idleWhile(path: string, other: string, value: unknown): Message {
  return messageOf('no-effect', { path, other, value: String(value) });
}

function whyTerrainIdle(path: string, { terrain }: IslandConfig): Message | undefined {
  if (path === 'terrain.map') return undefined;
  if (terrain.map !== null) return messageOf('map-overrides', { path });
  if (path === 'terrain.generate' || terrain.generate) return undefined;
  return idleWhile(path, 'terrain.generate', false);
}

function whyPlantIdle(path: string, config: IslandConfig): Message | undefined {
  const [, name, key, ground] = path.split('.');
  if (key === 'enabled') return undefined;
  if (!config.plants[name].enabled) return idleWhile(path, `plants.${name}.enabled`, false);
  const allGrass = !config.terrain.generate && config.terrain.map === null;
  const isIdle = key === 'habitatPercent' && ground !== 'grass' && allGrass;
  return isIdle ? messageOf('all-grass', { path }) : undefined;
}

function whySpeciesIdle(path: string, config: IslandConfig): Message | undefined {
  const [, name, key] = path.split('.');
  const { startTotal, speed } = config.species[name];
  if (key === 'startPerCell' && startTotal !== null) {
    return idleWhile(path, `species.${name}.startTotal`, startTotal);
  }
  if (key === 'packSize' && !config.packs) return idleWhile(path, 'packs', false);
  if (key === 'movePercent' && speed === 0) return idleWhile(path, `species.${name}.speed`, 0);
  return undefined;
}

/** The warning for a setting that another one keeps from having any effect, if there is one. */
export function idleWarning(path: string, config: IslandConfig): IslandWarning | undefined {
  if (path.endsWith('.habits'))
    return { code: 'no-effect', path, ...messageOf('no-habits', { path }) };
  if (valueAt(config, path) === undefined || isRecord(valueAt(config, path))) return undefined;
  let why: Message | undefined;
  if (path.startsWith('terrain.')) why = whyTerrainIdle(path, config);
  if (path.startsWith('plants.')) why = whyPlantIdle(path, config);
  if (path.startsWith('species.')) why = whySpeciesIdle(path, config);
  return why && { code: 'no-effect', path, ...why };
}

function strayText(path: string, text: string): Message | undefined {
  if (path === 'terrain.map') {
    const looksLikeRows = /^[.Tt^~]{2,}( +[.Tt^~]{2,})+$/.test(text.trim());
    return looksLikeRows ? messageOf('map-in-one-row', { path }) : undefined;
  }
  const values = { path, value: quote(text) };
  if (/^['"“”„‘’‚«»‹›].*['"“”‘’«»‹›]$/.test(text)) return messageOf('stray-quotes', values);
  return /\s(\/\/|\/\*)/.test(text) ? messageOf('stray-comment', values) : undefined;
}

/**
 * What is valid in some settings but probably a mistake: a setting that another one switches off,
 * or a seed with curly quotes in it. Invalid settings throw, as in `resolveConfig`.
 */
export function settingWarnings(
  settings: IslandSettings,
  options: SpeciesOptions = {},
): IslandWarning[] {
  const config = resolveConfig(settings, options);
  const defaults = [{}, { preset: settings.preset }].map((base) => resolveConfig(base, options));
  return flattenSettings(settings).flatMap(([path, value]): IslandWarning[] => {
    const stray = typeof value === 'string' ? strayText(path, value) : undefined;
    if (stray) return [{ code: 'stray-text', path, ...stray }];
    // A complete config lists every setting, and the untouched ones are nobody's mistake.
    if (defaults.some((usual) => valueAt(usual, path) === value)) return [];
    if (path.endsWith('.habits') && value === true) return [];
    const idle = idleWarning(path, config);
    return idle ? [idle] : [];
  });
}

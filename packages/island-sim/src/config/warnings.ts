// Settings that are valid, but probably not what the user meant.
import { checkOptions, isRecord } from '../arguments.js';
import { quote } from '../error.js';
import type { IslandConfig, IslandSettings } from './config.js';
import { flattenSettings, valueAt } from './merge.js';
import { resolveConfig, type SpeciesOptions } from './resolve.js';

/** A valid setting that is probably a mistake. */
export interface IslandWarning {
  /** `no-effect`: it changes nothing. `stray-text`: a quote mark or a comment became part of it. */
  readonly code: 'no-effect' | 'stray-text';
  /** The setting, such as `terrain.forestPercent`. */
  readonly path: string;
  /** What is wrong, and how to mend it. */
  readonly message: string;
}

function whyTerrainIdle(key: string, { terrain }: IslandConfig): string | undefined {
  if (key === 'map') return undefined;
  if (terrain.map !== null) return 'terrain.map draws the ground';
  return key === 'generate' || terrain.generate ? undefined : 'terrain.generate is false';
}

function whyPlantIdle(steps: readonly string[], config: IslandConfig): string | undefined {
  const [name, key, ground] = steps;
  if (key === 'enabled') return undefined;
  if (!config.plants[name].enabled) return `plants.${name}.enabled is false`;
  const allGrass = !config.terrain.generate && config.terrain.map === null;
  if (key === 'habitatPercent' && ground !== 'grass' && allGrass) return 'the island is all grass';
  return undefined;
}

function whySpeciesIdle(steps: readonly string[], config: IslandConfig): string | undefined {
  const [name, key] = steps;
  const { startTotal, speed } = config.species[name];
  if (key === 'startPerCell' && startTotal !== null) return `species.${name}.startTotal is set`;
  if (key === 'packSize' && !config.packs) return 'packs is false';
  if (key === 'movePercent' && speed === 0) return `species.${name}.speed is 0`;
  return undefined;
}

/** The other setting that keeps the one at `path` from having any effect, if there is one. */
export function whyIdle(path: string, config: IslandConfig): string | undefined {
  const [group, ...steps] = path.split('.');
  if (valueAt(config, path) === undefined || isRecord(valueAt(config, path))) return undefined;
  if (group === 'terrain') return whyTerrainIdle(steps[0], config);
  if (group === 'plants') return whyPlantIdle(steps, config);
  return group === 'species' ? whySpeciesIdle(steps, config) : undefined;
}

/** The warning for a setting that `whyIdle` gave a reason for. */
export function noEffect(path: string, reason: string): IslandWarning {
  return { code: 'no-effect', path, message: `${path} does nothing while ${reason}.` };
}

function strayText(path: string, text: string): string | undefined {
  if (path === 'terrain.map') {
    const looksLikeRows = /^[.Tt^~]{2,}( +[.Tt^~]{2,})+$/.test(text.trim());
    return looksLikeRows
      ? 'is one row, since spaces are ignored. Put each row on a line.'
      : undefined;
  }
  if (/^['"“”„‘’‚«»‹›].*['"“”‘’«»‹›]$/.test(text)) {
    return `is ${quote(text)}: the quote marks are part of it. Leave them out.`;
  }
  if (/\s(\/\/|\/\*)/.test(text)) {
    return `is ${quote(text)}: the comment is part of it. In YAML a comment starts with "#".`;
  }
  return undefined;
}

/**
 * What is valid in some settings but probably a mistake: a setting that another one switches off,
 * or a seed with curly quotes in it. Invalid settings throw, as in `resolveConfig`.
 */
export function settingWarnings(
  settings: IslandSettings,
  options: SpeciesOptions = {},
): IslandWarning[] {
  checkOptions(options, ['species']);
  const config = resolveConfig(settings, options);
  const defaults = [{}, { preset: settings.preset }].map((base) => resolveConfig(base, options));
  return flattenSettings(settings).flatMap(([path, value]): IslandWarning[] => {
    const stray = typeof value === 'string' ? strayText(path, value) : undefined;
    if (stray) return [{ code: 'stray-text', path, message: `${path} ${stray}` }];
    // A complete config lists every setting, and the untouched ones are nobody's mistake.
    if (defaults.some((usual) => valueAt(usual, path) === value)) return [];
    const reason = whyIdle(path, config);
    return reason ? [noEffect(path, reason)] : [];
  });
}

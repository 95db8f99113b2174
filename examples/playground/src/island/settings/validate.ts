// Reads a draft as a plan for a run, and says what is wrong with it.
import { countStartingAnimals, IslandError, mergeSettings, settingWarnings } from '@kit/island-sim';
import type { ErrorPlace, IslandConfig, IslandSettings, Scenario } from '@kit/island-sim';
import {
  formatConfig,
  formatScenario,
  parseConfig,
  parseScenario,
  parseSetting,
} from '@kit/island-sim/config';
import { parseDocument } from 'yaml';
import { describeError } from '../../shell/notices.js';
import { formatShort, total } from '../kinds.js';
import { checkSettings } from '../run/limits.js';
import { standInsFor } from '../species/code.js';
import type { Draft } from './draft.js';
import { inFormTerms, labelOf } from './labels.js';

export interface Validation {
  /** Missing if the settings are wrong. */
  readonly config?: IslandConfig;
  readonly tone: 'problem' | 'warning' | 'muted';
  readonly message: string;
  /** The setting or the line that a problem is about. */
  readonly place?: ErrorPlace;
}

export function valueAt(settings: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce((group, key) => (group as Record<string, unknown> | undefined)?.[key], settings);
}

function readField(path: string, typed: string): IslandSettings {
  if (typed === '' && path === 'seed') return { seed: null };
  if (typed === '' && /^stop\.ticks$|\.startTotal$/.test(path)) return parseSetting(`${path}=null`);
  if (typed === '' && path.includes('.eatsPercent.')) return parseSetting(`${path}=0`);
  return parseSetting(`${path}=${typed}`);
}

function settingsOf({ base, edits, text, code }: Draft): IslandSettings {
  if (text !== null) return parseConfig(text, standInsFor(code));
  const changes = Object.entries(edits).map(([path, typed]) => readField(path, typed.trim()));
  return mergeSettings(base, ...changes);
}

export function refuse(draft: Draft, error: unknown): Validation {
  const message = draft.text === null ? inFormTerms(describeError(error)) : describeError(error);
  return { tone: 'problem', message, place: error instanceof IslandError ? error.place : {} };
}

/** Says which repeated intervention this island cannot take. */
function findMisfit({ code }: Draft, config: IslandConfig, scenario: Scenario): string | undefined {
  try {
    if (scenario.length > 0)
      parseScenario(formatScenario(scenario), { config, ...standInsFor(code) });
    return undefined;
  } catch (error) {
    const [entry, field] = (error instanceof IslandError && error.place.path?.split('.')) || [];
    const { tick, label = 'an intervention' } = scenario.at(Number(entry)) ?? scenario[0];
    const reason =
      field === 'region'
        ? `lies outside this “Width” and “Height”`
        : 'needs a species or a plant that this island lacks';
    return `Tick ${tick} (${label}) ${reason}. Change that, or untick “${labelOf('repeats')}”.`;
  }
}

/** `scenario` has the interventions to repeat. */
export function validate(draft: Draft, scenario: Scenario = []): Validation {
  try {
    const species = standInsFor(draft.code);
    let settings: IslandSettings = {};
    const config = checkSettings(() => (settings = settingsOf(draft)), species);
    const misfit = findMisfit(draft, config, scenario);
    if (misfit) return { config, tone: 'problem', message: misfit, place: { path: 'repeats' } };
    const warning = settingWarnings(settings, species).find(
      ({ path }) => draft.text !== null || path in draft.edits,
    );
    if (warning)
      return { config, tone: 'warning', message: refuse(draft, warning.message).message };
    const animals = scenario
      .filter(({ tick }) => tick === 0)
      .reduce((sum, { add = {} }) => sum + total(add), countStartingAnimals(config));
    return { config, tone: 'muted', message: `Starts with about ${formatShort(animals)} animals.` };
  } catch (error) {
    return refuse(draft, error);
  }
}

/** The YAML that the user wrote, with the form's edits made in it. `config` is what they come to. */
export function textOf(draft: Draft, config: IslandConfig): string {
  const { source = '', edits, code } = draft;
  if (source && Object.keys(edits).length === 0) return source;
  try {
    const document = parseDocument(source);
    for (const path of Object.keys(edits)) document.setIn(path.split('.'), valueAt(config, path));
    const text = document.toString({ lineWidth: 0 });
    const isSame = JSON.stringify(validate({ ...draft, text }).config) === JSON.stringify(config);
    if (source && isSame) return text;
  } catch {
    // The library reads more than plain YAML, such as a code fence or an empty heading.
  }
  const comments = source.match(/(?<=^|\s)(#|\/\/).*/g) ?? [];
  const top = comments.map((comment) => `${comment.replace(/^\/\//, '#')}\n`).join('');
  return top + formatConfig(config, standInsFor(code));
}

import { stringify } from 'yaml';
import { checkList, checkMethod, checkOptions } from '../arguments.js';
import type { IslandSettings } from '../config/config.js';
import { resolveConfig, type SpeciesOptions } from '../config/resolve.js';
import { checkSource } from '../decode.js';
import type { Island } from '../island/island.js';
import { checkLimit, LIMITS } from '../limits.js';
import { checkScenario, type Stage } from '../scenario/check.js';
import { checkEntry, ENTRY_FIELDS } from '../scenario/entry.js';
import type { Scenario } from '../scenario/scenario.js';
import { gatherSpecies } from '../species/registry.js';
import { checkItemCount, SourceDocument } from './document.js';
import { readValue, respell, settingKeys } from './spelling.js';

/** Options of `parseScenario`: what the scenario is checked against. */
export interface ScenarioOptions extends SpeciesOptions {
  /** The settings of the island that it is for. By default those of the default island. */
  readonly config?: IslandSettings;
  /** In place of `config`, an island that is under way. */
  readonly island?: Island;
}

function stageOf({ config, island, species }: ScenarioOptions): Stage {
  const classes = gatherSpecies(species);
  if (!island) return { config: resolveConfig(config, { species }), classes };
  checkMethod('island', island, 'setScenario');
  const { tick } = island.stats;
  const past = island.scenario.filter((entry) => entry.tick <= tick);
  return { config: island.config, classes, tick, past };
}

/** Reads a scenario in YAML or JSON and checks it. An error names the line, the entry and the field. */
export function parseScenario(
  source: string | Uint8Array,
  options: ScenarioOptions = {},
): Scenario {
  checkOptions(options, ['config', 'island', 'species']);
  const stage = stageOf(options);
  const document = new SourceDocument(source);
  const keys = [...settingKeys({ species: options.species }), ...ENTRY_FIELDS, 'x', 'y'];
  respell(document.yaml, keys, (path, scalar) => {
    if (path === 'label' || typeof scalar.value !== 'string') return;
    const isPercent = /^(plants$|remove\.)|Percent/.test(path);
    scalar.value = readValue(path, scalar.value, isPercent);
  });
  const entries = document.data();
  document.withLines(() => checkScenario(entries, stage));
  return (entries as unknown[]).map((entry) => checkEntry(entry, stage.config));
}

/** Writes a scenario as YAML, which `parseScenario` reads back. One too large for that is refused. */
export function formatScenario(scenario: Scenario): string {
  checkList('scenario', scenario, 'entries');
  const text = stringify(scenario, { aliasDuplicateObjects: false, lineWidth: 0 });
  checkLimit('too-many-entries', scenario.length, LIMITS.scenarioEntries);
  checkSource(new TextEncoder().encode(text));
  checkItemCount(text);
  return text;
}

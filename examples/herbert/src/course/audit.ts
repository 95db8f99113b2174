import { auditPack, type Audit } from '@kit/herbert-grid/course';
import { plural, print, printJson, printNote, type FlagsOf } from '@kit/terminal';
import { loadPack } from '../levels.js';
import { FORMAT_FLAG, LEVELS_ARGUMENT } from '../options.js';
import { drawColumns } from '../report.js';
import { SEARCH_FLAGS, withSearch } from './searching.js';

export const DESCRIPTION = "say which of a pack's limits can be beaten, and by what program";
export const ARGUMENTS = LEVELS_ARGUMENT;
export const FLAGS = [FORMAT_FLAG, ...SEARCH_FLAGS];
export const HELP = `
Examples:
  herbert audit course.json
  herbert audit levels --rules classic --max-work 3e9

Exit status 1 means that some limit is not fair.`;

type Flags = FlagsOf<typeof FLAGS>;

const FINDINGS: Record<Audit['finding'], string> = {
  fair: 'fair',
  beaten: 'can be beaten',
  simpler: 'met by a simpler idea',
  unmet: 'no program meets it',
  'bad-solution': 'its solution fails',
  'no-limit': 'no limit',
};

const HEADING = ['Level', 'Limit', 'Finding', 'Best', 'Idea', 'Program'];

function toRow({ id, byteLimit, finding, best }: Audit): string[] {
  const shortest = best ? [String(best.bytes), best.idea, best.source] : ['', '', 'none wins'];
  return [id, String(byteLimit ?? ''), FINDINGS[finding], ...shortest];
}

export async function run(name: string, flags: Flags): Promise<void> {
  const pack = await loadPack(name, flags.format);
  const { audits, seed } = await withSearch(flags, (options) => auditPack(pack, options));
  const unfair = audits.filter(({ finding }) => finding !== 'fair' && finding !== 'no-limit');
  process.exitCode = unfair.length > 0 ? 1 : 0;
  if (flags.json) printJson(audits);
  else print(...drawColumns([HEADING, ...audits.map(toRow)]));
  const checked = `${audits.length} of ${plural(pack.length, 'level')}`;
  printNote(`Checked ${checked} with --seed ${seed}: ${unfair.length} to look at.`);
}

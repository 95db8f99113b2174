import type { LevelFormat } from '@kit/herbert-grid';
import { auditPack, type Audit } from '@kit/herbert-grid/course';
import { plural, print, printJson, printNote } from '@kit/terminal';
import type { Command } from 'commander';
import { loadPack } from '../levels.js';
import { formatOption, levelsArgument } from '../options.js';
import { drawColumns } from '../report.js';
import { addSearchFlags, withSearch, type SearchFlags } from './searching.js';

const FINDINGS: Record<Audit['finding'], string> = {
  fair: 'fair',
  beaten: 'can be beaten',
  simpler: 'met by a simpler idea',
  unmet: 'no program meets it',
  'bad-solution': 'its solution fails',
  'no-limit': 'no limit',
};

function toRow({ id, byteLimit, finding, best }: Audit): string[] {
  const shortest = best ? [String(best.bytes), best.idea, best.source] : ['', '', 'none wins'];
  return [id, String(byteLimit ?? ''), FINDINGS[finding], ...shortest];
}

async function audit(name: string, flags: SearchFlags & { format?: LevelFormat }): Promise<void> {
  const pack = await loadPack(name, flags.format);
  const { audits, seed } = await withSearch(flags, (options) => auditPack(pack, options));
  const unfair = audits.filter(({ finding }) => finding !== 'fair' && finding !== 'no-limit');
  process.exitCode = unfair.length > 0 ? 1 : 0;
  if (flags.json) printJson(audits);
  else
    print(
      ...drawColumns([
        ['Level', 'Limit', 'Finding', 'Best', 'Idea', 'Program'],
        ...audits.map(toRow),
      ]),
    );
  const checked = `${audits.length} of ${plural(pack.length, 'level')}`;
  printNote(`Checked ${checked} with --seed ${seed}: ${unfair.length} to look at.`);
}

export function addAudit(herbert: Command): void {
  const command = herbert
    .command('audit')
    .description("say which of a pack's limits can be beaten, and by what program")
    .addArgument(levelsArgument())
    .addOption(formatOption());
  addSearchFlags(command)
    .addHelpText(
      'after',
      `
Examples:
  herbert audit course.json
  herbert audit levels --rules classic --max-work 3e9

Exit status 1 means that some limit is not fair.`,
    )
    .action(audit);
}

// Usage: tsx scripts/api-report.ts [--write] [PACKAGE…]
// Compares each built package's public surface with its report in api/, or rewrites the report.
// It also fails on an export with no doc comment.
import {
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
  type ExtractorMessage,
} from '@microsoft/api-extractor';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { root } from './workspace.js';

interface Manifest {
  readonly exports: Record<string, string | { readonly default: string }>;
}

const compilerOptions = { module: 'nodenext', lib: ['es2023'], types: ['node'], strict: true };
const {
  values: { write },
  positionals,
} = parseArgs({ options: { write: { type: 'boolean' } }, allowPositionals: true });

/** API Extractor reads one entry, so this one holds each subpath as a namespace. */
function joinEntries(folder: string): string {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
  const lines = Object.entries(manifest.exports).flatMap(([subpath, target]) => {
    if (typeof target === 'string') return [];
    const namespace = subpath === '.' ? '' : `as ${subpath.slice(2)}Entry `;
    return `export * ${namespace}from '.${target.default}';\n`;
  });
  const entry = join(folder, '.tmp', 'entries.d.ts');
  mkdirSync(join(folder, '.tmp'), { recursive: true });
  writeFileSync(entry, lines.join(''));
  return entry;
}

/** A member such as `width` may go without a comment. Only members are indented. */
function excuseMembers(message: ExtractorMessage): void {
  if (message.messageId === 'ae-undocumented' && message.sourceFileColumn !== 1) {
    message.logLevel = ExtractorLogLevel.None;
  }
}

function report(name: string): boolean {
  const folder = join(root, 'packages', name);
  const entry = joinEntries(folder);
  const error = { logLevel: ExtractorLogLevel.Error, addToApiReportFile: false };
  const silent = { logLevel: ExtractorLogLevel.None, addToApiReportFile: false };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: entry,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: join(root, 'api'),
        reportTempFolder: join(folder, '.tmp'),
      },
      messages: {
        compilerMessageReporting: { default: error },
        extractorMessageReporting: {
          default: silent,
          'ae-undocumented': error,
        },
      },
    },
  });
  return Extractor.invoke(config, { localBuild: write, messageCallback: excuseMembers }).succeeded;
}

const packages = positionals.length > 0 ? positionals : readdirSync(join(root, 'packages'));
const failed = packages.filter((name) => !report(name));
if (failed.length > 0) {
  console.error(`See above for ${failed.join(', ')}. To accept a change: npm run api:write`);
  process.exitCode = 1;
}

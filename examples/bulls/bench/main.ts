// Measures the built `bulls prove` on two workers, from the start of its process to the end.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const reportUsage = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

const PROOFS = [
  { name: 'Mastermind', flags: ['--mastermind'], total: 5625, peer: '0.17 s' },
  { name: '4 of 9', flags: ['--symbols', '9'], total: 14914, peer: '5.9 s' },
  { name: '4 of 10', flags: [], total: 26274, peer: '206 s' },
];

console.log('| Proof | Total | Time | CPU time | Peak memory | mmstrat, one thread |');
console.log('| --- | --- | --- | --- | --- | --- |');
for (const { name, flags, total, peer } of PROOFS) {
  const args = ['--import', reportUsage, main, 'prove', '--workers', '2', '--json', ...flags];
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  const found = (JSON.parse(stdout) as { total: number }).total;
  if (found !== total) throw new Error(`${name} gave ${found}, not ${total}.`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr) as NodeJS.ResourceUsage;
  const cpu = (userCPUTime + systemCPUTime) / 1e6;
  console.log(
    `| ${name} | ${found} | ${seconds.toFixed(1)} s | ${cpu.toFixed(1)} s | ${Math.round(maxRSS / 1024)} MB | ${peer} |`,
  );
}

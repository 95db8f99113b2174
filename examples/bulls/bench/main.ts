// Measures the built command, from the start of its process to the end.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const reportUsage = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

const JOBS = [
  { command: 'evaluate --strategy expected-size', total: 26551, peer: '0.04 s' },
  { command: 'prove --mastermind', total: 5625, peer: '0.11 s' },
  { command: 'prove --symbols 9', total: 14914, peer: '3.0 s' },
  { command: 'prove', total: 26274, peer: '100 s' },
];

console.log('| Command | Total | Time | CPU time | Peak memory | mmstrat, one thread |');
console.log('| --- | --- | --- | --- | --- | --- |');
for (const { command, total, peer } of JOBS) {
  const args = ['--import', reportUsage, main, ...command.split(' '), '--json'];
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  const found = (JSON.parse(stdout) as { total: number }).total;
  if (found !== total) throw new Error(`${command} gave ${found}, not ${total}.`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr) as NodeJS.ResourceUsage;
  const cpu = (userCPUTime + systemCPUTime) / 1e6;
  console.log(
    `| ${command} | ${found} | ${seconds.toFixed(2)} s | ${cpu.toFixed(2)} s | ${Math.round(maxRSS / 1024)} MB | ${peer} |`,
  );
}

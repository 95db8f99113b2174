import process from 'node:process';

export default function work(unit) {
  if (unit === 'exit') process.exit(0);
  if (unit === 'throw') throw new Error('boom');
  return unit.toUpperCase();
}

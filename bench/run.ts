import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import type { Benchmark } from './measure.ts';

const SUFFIX = '.bench.ts';
const available = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !available.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${available.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : available) {
  const benchmark: Benchmark = (await import(`./${name}${SUFFIX}`)).default;
  console.log(`\n${name}`);
  for (const { name: what, value, goal, met } of await benchmark()) {
    const verdict = goal ? `  (goal: ${goal}; ${met ? 'met' : 'MISSED'})` : '';
    console.log(`  ${what}: ${value}${verdict}`);
    if (met === false) process.exitCode = 1;
  }
}

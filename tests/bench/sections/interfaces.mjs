import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { median, race } from '../race.js';
import { duration, times } from '../rows.js';
import { usualRuns } from './runs.mjs';

async function command(dist, { data, ...choices }) {
  const flag = (name) => `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  const flags = Object.entries(choices).flatMap(([name, value]) => [flag(name), String(value)]);
  const args = [join(dist, 'node/cli.js'), 'train', data, ...flags, '--json'];
  return JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
}

export async function* interfaces(lab, effort) {
  const library = await import(pathToFileURL(join(lab.dist, 'node/library.js')));
  const page = await lab.visit(lab.hosts.isolated, 'bench.html');
  const inPage = (choices) => page.evaluate((choices) => bench.train(choices), choices);
  const inLibrary = (choices) => {
    const frames = [];
    return library.train(choices, { onFrame: (frame) => frames.push(frame) });
  };
  const fronts = Object.entries({
    'the page’s engine, warm': inPage,
    'the library, warm': inLibrary,
    'the command, whole process': (choices) => command(lab.dist, choices),
  });

  for (const [name, choices] of Object.entries(usualRuns(effort))) {
    await inPage(choices);
    await inLibrary(choices);
    const results = fronts.map(() => []);
    const runs = fronts.map(
      ([, train], at) =>
        async () =>
          results[at].push(await train(choices)),
    );
    const medians = await race(runs, effort.rounds);
    if (new Set(results.flat().map(({ fingerprint }) => fingerprint)).size > 1) {
      throw new Error(`The fronts disagree on the fingerprint of ${name}. Is the build out of date?`);
    }
    for (const [at, [front]] of fronts.entries()) {
      const training = duration(1000 * median(results[at].map(({ seconds }) => seconds)));
      const text = `${duration(medians[at]).padEnd(8)} ${times(medians[at] / medians[0])}, training ${training}`;
      yield { label: `${name}: ${front}`, text };
    }
  }
  await page.close();
}

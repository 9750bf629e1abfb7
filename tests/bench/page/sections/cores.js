import { warmRace } from '../../race.js';
import { atLeast, atMost, NOISE, ratioRow } from '../../rows.js';
import { builtIn } from '../datasets.js';
import { epochsFor, Trainer } from '../prunelab.js';
import { ionosphereWork, mnistWork } from '../work.js';

const KIND = crossOriginIsolated ? 'threads' : 'workers';

/** The median milliseconds of one run on each count of cores. */
async function onCores(counts, { choices, dataset }, rounds) {
  const trainers = counts.map((count) => new Trainer(count));
  const fingerprints = new Set();
  const runs = trainers.map((trainer, at) => async () => {
    const { mode, fingerprint } = await trainer.train(choices, dataset);
    // The engine falls back to workers without a word.
    if (mode.count !== counts[at] || (mode.count > 1 && mode.kind !== KIND)) {
      throw new Error(`Asked for ${counts[at]} ${KIND}, and got ${mode.count} ${mode.kind}.`);
    }
    fingerprints.add(fingerprint);
  });
  const medians = await warmRace(runs, rounds);
  if (fingerprints.size > 1) throw new Error(`The fingerprint depends on the count of ${KIND}.`);
  await Promise.all(trainers.map((trainer) => trainer.close()));
  return medians;
}

const changed = (work, choices) => ({ ...work, choices: { ...work.choices, ...choices } });

export async function* cores(effort) {
  const { quick, rounds, sampleMs } = effort;
  // With no penalty every fold is the same work, so a ratio shows the scheduler and not the pruning.
  const folds = changed(await ionosphereWork(), { folds: 5 });
  const trainer = new Trainer(1);
  const epochs = await epochsFor(trainer, folds, 1.5 * sampleMs);
  await trainer.close();
  for (const { repeats, target } of [
    { repeats: 2, target: 1.7 },
    { repeats: 1, target: 1.55 },
  ]) {
    const [one, two] = await onCores([1, 2], changed(folds, { repeats, epochs }), rounds);
    yield ratioRow(`ionosphere, ${repeats} × 5 folds: 1 core / 2 ${KIND}`, one, two, atLeast, target);
  }

  if (KIND === 'threads') {
    const [one, two] = await onCores([1, 2], changed(await mnistWork(effort), { epochs: 2 }), rounds);
    yield ratioRow('one MNIST network: 1 core / 2 threads', one, two, atLeast, 1.5);
  }

  // One job never has more than one worker.
  for (const folds of KIND === 'threads' ? [5, 1] : [5]) {
    const small = { choices: { data: 'iris', folds }, dataset: await builtIn('iris') };
    const counts = [1, 2, 4];
    const [one, ...more] = await onCores(counts, small, quick ? rounds : 7 * rounds);
    for (const [at, milliseconds] of more.entries()) {
      const label = `default iris, folds ${folds}: ${counts[at + 1]} ${KIND} / 1 core`;
      yield ratioRow(label, milliseconds, one, atMost, NOISE);
    }
  }
}

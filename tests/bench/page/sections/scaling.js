import { warmRace } from '../../race.js';
import { atMost, megabytes, NOISE, ratioRow } from '../../rows.js';
import { builtIn } from '../datasets.js';
import { Trainer } from '../prunelab.js';
import { syntheticWork } from '../work.js';

const WIDTHS = [34, 49, 2];

/** Wasm memory never shrinks, so only a fresh engine shows what one run needs. */
async function memoryOf(choices, dataset, threads) {
  const trainer = new Trainer(threads);
  const { memoryBytes } = await trainer.train(choices, dataset);
  await trainer.close();
  return memoryBytes;
}

async function* time(batchSize, { quick, rounds }) {
  const [few, many] = [1000, 10_000].map((rows) => syntheticWork({ widths: WIDTHS, rows, batchSize }));
  const [forFew, forMany] = [new Trainer(1), new Trainer(1)];
  const epochs = quick ? 5 : 400;
  const runs = [
    () => forFew.train({ ...few.choices, epochs }, few.dataset),
    () => forMany.train({ ...many.choices, epochs }, many.dataset),
    () => forFew.train({ ...few.choices, epochs: 10 * epochs }, few.dataset),
  ];
  const [base, rows, longer] = await warmRace(runs, rounds);
  await Promise.all([forFew.close(), forMany.close()]);
  yield ratioRow(`batch ${batchSize}: 10000 / 1000 rows`, rows, base, atMost, 10 * NOISE);
  yield ratioRow(`batch ${batchSize}: ${10 * epochs} / ${epochs} epochs`, longer, base, atMost, 10 * NOISE);
}

export async function* scaling(effort) {
  yield* time('full', effort);
  yield* time(100, effort);

  const ionosphere = await builtIn('ionosphere');
  const epochs = effort.quick ? 20 : 1000;
  const short = await memoryOf({ data: 'ionosphere', epochs }, ionosphere, 1);
  const long = await memoryOf({ data: 'ionosphere', epochs: 10 * epochs }, ionosphere, 1);
  yield {
    label: `wasm memory, ionosphere: ${10 * epochs} / ${epochs} epochs`,
    text: `${megabytes(long)} / ${megabytes(short)}`,
    ...atMost(long / short, NOISE),
  };

  const choices = { data: 'mnist', epochs: 1, ...(effort.quick && { hidden: [10] }) };
  for (const threads of [1, 2]) {
    const bytes = await memoryOf(choices, await builtIn('mnist'), threads);
    const label = `wasm memory, MNIST, threads ${threads}`;
    yield { label, text: megabytes(bytes), ...atMost(bytes, 256 * 2 ** 20, megabytes) };
  }
}

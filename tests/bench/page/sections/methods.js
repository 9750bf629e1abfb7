import { FIELDS } from '../../../../web/spec/fields.ts';
import { median, race } from '../../race.js';
import { atMost, NOISE, ratioRow } from '../../rows.js';
import { assertTrained, epochsFor, Trainer } from '../prunelab.js';
import { describe, ionosphereWork, mnistWork, sizesOf } from '../work.js';

/** Too weak to prune, which would hide the penalty's price behind a smaller network. */
const FAINT = { lambda: 1e-7, threshold: 0 };

/** Adam moves every weight by about its rate, so the plain step's rate is far too long for it. */
const optimizing = (optimizer) => ({ optimizer, ...(optimizer === 'adam' && { learningRate: 0.001 }) });

/** One change to the plain step each. They come from the spec's table, so a new method is measured too. */
function variantsOf(plain) {
  const others = (field) => FIELDS[field].kind.options.filter((value) => value !== plain[field]);
  return [
    ...others('optimizer').map((optimizer) => [optimizer, optimizing(optimizer)]),
    ...others('penalty').flatMap((penalty) =>
      FIELDS.update.kind.options.map((update) => [`${penalty}, ${update}`, { ...FAINT, penalty, update }]),
    ),
    ...others('cost').map((cost) => [cost, { cost }]),
  ];
}

async function* againstPlain(trainer, name, work, target, { rounds, sampleMs }) {
  const epochs = await epochsFor(trainer, work, sampleMs / 2);
  const variants = [['plain', {}], ...variantsOf(work.choices)];
  const runs = variants.map(([label, change]) => async () => {
    const result = await trainer.train({ ...work.choices, ...change, epochs }, work.dataset);
    assertTrained(`${name} with ${label}`, result);
    if (result.prunedNeurons > 0)
      throw new Error(`${label} pruned neurons on ${name}, and so did less work.`);
  });
  const steps = epochs * sizesOf(work).stepsAnEpoch;
  const [plain, ...others] = (await race(runs, rounds)).map((milliseconds) => milliseconds / steps);
  yield { label: `${name}, ${describe(work)}`, text: `epochs: ${epochs}` };
  for (const [at, step] of others.entries())
    yield ratioRow(`  ${variants[at + 1][0]}`, step, plain, atMost, target);
}

/** Runs in which something decays towards zero. Ionosphere has a constant column, whose weights only decay. */
const DECAYING = {
  'plain descent': {},
  'L2, momentum': { optimizer: 'momentum', penalty: 'l2', lambda: 0.01, rampEpochs: 0 },
  'Adam, cross-entropy': { ...optimizing('adam'), cost: 'cross-entropy' },
  'Adam, ReLU, cross-entropy': { ...optimizing('adam'), cost: 'cross-entropy', activation: 'relu' },
};

/** The milliseconds of an epoch in the first and the last fifth of one run. */
async function earlyAndLate(trainer, choices, dataset) {
  const marks = [];
  await trainer.train(choices, dataset, (share) => marks.push({ share, at: performance.now() }));
  const span = Math.max(1, Math.floor(marks.length / 5));
  const pace = (from, to) => (to.at - from.at) / (to.share - from.share) / choices.epochs;
  // The last slice is left out, as it ends by scoring every row.
  return { early: pace(marks[0], marks[span]), late: pace(marks.at(-2 - span), marks.at(-2)) };
}

async function* denormals(trainer, work, { quick, rounds }) {
  const epochs = await epochsFor(trainer, work, quick ? 100 : 800);
  yield { label: 'ionosphere, last fifth / first fifth of a run', text: `epochs: ${epochs}` };
  for (const [label, change] of Object.entries(DECAYING)) {
    const runs = [];
    for (let round = 0; round < rounds; round++) {
      runs.push(await earlyAndLate(trainer, { ...work.choices, ...change, epochs }, work.dataset));
    }
    const [late, early] = ['late', 'early'].map((part) => median(runs.map((run) => run[part])));
    yield ratioRow(`  ${label}`, late, early, atMost, NOISE);
  }
}

export async function* methods(effort) {
  const trainer = new Trainer(1);
  const ionosphere = await ionosphereWork();
  yield* againstPlain(trainer, 'ionosphere', ionosphere, 1.3, effort);
  yield* againstPlain(trainer, 'MNIST', await mnistWork(effort), 1.6, effort);
  yield* denormals(trainer, ionosphere, effort);
}

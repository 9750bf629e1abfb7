import { atLeast, ratioRow, times } from '../../rows.js';
import { compare } from '../compare.js';
import { epochsFor, Trainer } from '../prunelab.js';
import { randomFrom } from '../random.js';
import { describe, irisWork, syntheticWork } from '../work.js';

const DEPTHS = 6;
const WIDEST = 1000;

/** Frames are a large part of a run of few epochs, so a slow shape gets longer samples, up to a point. */
const USUAL_EPOCHS = 200;
const MOST_STRETCH = 3;

/** Sizes are even on a log scale. Depths and kinds of batch are dealt out, so that every seed has them all. */
function drawShape(index, random) {
  const between = (low, high) => Math.floor(low * (high / low) ** random());
  const odd = (low, high) => between(low, high) | 1;
  const hidden = Array.from({ length: 1 + (index % DEPTHS) }, () => odd(1, WIDEST));
  const widths = [odd(1, WIDEST), ...hidden, odd(2, 30)];
  const rows = between(100, 2000);
  const batchSizes = ['full', 1, between(2, 32), between(32, rows)];
  return { widths, rows, batchSize: batchSizes[(index + Math.floor(index / 12)) % batchSizes.length] };
}

export async function* shapes({ quick, seed, rounds, sampleMs }) {
  const random = randomFrom(seed);
  const trainer = new Trainer(1);
  // The peers are largely JavaScript, which would still be unoptimized for the first shapes.
  await compare(trainer, await irisWork(), { epochs: USUAL_EPOCHS, peerMs: sampleMs, rounds: 1 });
  const ratios = [];
  for (let index = 0; index < (quick ? 4 : 24); index++) {
    const work = syntheticWork(drawShape(index, random));
    const fitting = await epochsFor(trainer, work, sampleMs);
    const epochs = Math.max(fitting, Math.min(USUAL_EPOCHS, MOST_STRETCH * fitting));
    const { stepMs, peers } = await compare(trainer, work, { epochs, peerMs: sampleMs / 4, rounds });
    const [fastest] = peers;
    ratios.push(fastest.stepMs / stepMs);
    const { label, text } = ratioRow(describe(work), fastest.stepMs, stepMs);
    yield { label, text: `${text.padEnd(30)} ${epochs} epochs; ${fastest.name}` };
  }
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  const least = Math.min(...ratios);
  yield { label: `geometric mean, seed ${seed}`, text: times(mean), ...atLeast(mean, 2) };
  yield { label: 'minimum', text: times(least), ...atLeast(least, 1.3) };
}

import { atLeast, duration, figure, ratioRow, times } from '../../rows.js';
import { compare } from '../compare.js';
import { epochsFor, Trainer } from '../prunelab.js';
import { describe, ionosphereWork, irisWork, mnistWork, sizesOf, syntheticWork } from '../work.js';

/** What a loop of bare 128-bit multiplies and adds reached on the reference machine, one AMD EPYC core. */
const REFERENCE_GFLOPS = 68;

function denseWork({ quick }) {
  return syntheticWork({ widths: [784, 300, 100, 10], rows: 128 * (quick ? 5 : 240), batchSize: 128 });
}

// The large nets train on as many rows as three epochs of MNIST, so that frames weigh as in a real run.
const CASES = [
  { name: 'iris', create: irisWork, target: 20 },
  { name: 'ionosphere', create: ionosphereWork, target: 4 },
  { name: 'MNIST', create: mnistWork, target: 3, fewestEpochs: 3, skipsZeros: true },
  { name: 'dense inputs', create: denseWork, target: 1.8, fewestEpochs: 6 },
];

export async function* peers(effort) {
  const { quick, rounds, sampleMs } = effort;
  const trainer = new Trainer(1);
  for (const { name, create, target, fewestEpochs = 1, skipsZeros } of CASES) {
    const work = await create(effort);
    const epochs = Math.max(quick ? 1 : fewestEpochs, await epochsFor(trainer, work, sampleMs));
    const { stepMs, frames, peers } = await compare(trainer, work, { epochs, peerMs: sampleMs, rounds });

    const speed = (milliseconds) => {
      const gflops = sizesOf(work).flopAStep / milliseconds / 1e6;
      const share = Math.round((100 * gflops) / REFERENCE_GFLOPS);
      return `${duration(milliseconds).padEnd(8)} ${figure(gflops)} GFLOP/s, ${share}% of ${REFERENCE_GFLOPS}`;
    };
    yield { label: `${name}, ${describe(work)}` };
    yield {
      label: `  Prunelab (${epochs} epochs, ${frames} frames)`,
      text: `${speed(stepMs)}${skipsZeros ? ', counting skipped zeros' : ''}`,
    };
    for (const peer of peers) {
      yield {
        label: `  ${peer.name}`,
        text: `${speed(peer.stepMs)}, ${times(peer.stepMs / stepMs)} our time`,
      };
    }
    yield ratioRow('  fastest peer / Prunelab', peers[0].stepMs, stepMs, atLeast, target);
  }
}

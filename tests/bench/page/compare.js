import { countFor, race } from '../race.js';
import { jaxJit } from './peers/jax.js';
import { problemFor } from './peers/problem.js';
import { tfjsMinimize, tfjsWrittenOut } from './peers/tfjs.js';
import { assertCostFell, assertTrained } from './prunelab.js';
import { describe, sizesOf } from './work.js';

const PEERS = {
  'TF.js wasm, written out': tfjsWrittenOut,
  'TF.js wasm, minimize': tfjsMinimize,
  'jax-js wasm, jit': jaxJit,
};

/** From the same weights, a step must change every peer's cost alike, or they are not doing the same work. */
async function startPeers(work, trialMs) {
  const problem = problemFor(work);
  const peers = [];
  for (const [name, create] of Object.entries(PEERS)) {
    const peer = await create(problem, trialMs);
    const firstCost = peer.cost();
    await peer.train(1);
    const change = peer.cost() - firstCost;
    const expected = peers[0]?.change ?? change;
    if (!(Math.abs(change - expected) <= 0.01 * Math.abs(expected) + 1e-4 * firstCost)) {
      throw new Error(
        `On ${describe(work)}, a step of ${name} changed the cost by ${change}, not ${expected}.`,
      );
    }
    peers.push({ ...peer, name, firstCost, change });
  }
  return peers;
}

/**
 * The milliseconds that a step takes in Prunelab, over a whole run of `epochs`, and in each peer, over about
 * `peerMs` of bare steps. The peers come fastest first.
 */
export async function compare(trainer, work, { epochs, peerMs, rounds }) {
  const peers = await startPeers(work, peerMs / 5);
  const steps = [];
  for (const peer of peers) steps.push(await countFor(peer.train, peerMs));

  let result;
  const ours = async () => {
    result = await trainer.train({ ...work.choices, epochs }, work.dataset);
  };
  const theirs = peers.map((peer, at) => () => peer.train(steps[at]));
  const [ourMs, ...theirMs] = await race([ours, ...theirs], rounds);

  assertTrained(describe(work), result);
  for (const peer of peers) {
    assertCostFell(`${peer.name}, on ${describe(work)},`, peer.firstCost, peer.cost());
    peer.dispose();
  }
  return {
    stepMs: ourMs / (epochs * sizesOf(work).stepsAnEpoch),
    frames: result.frames.length,
    peers: peers
      .map(({ name }, at) => ({ name, stepMs: theirMs[at] / steps[at] }))
      .sort((a, b) => a.stepMs - b.stepMs),
  };
}

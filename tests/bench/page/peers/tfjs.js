// A peer takes a problem and gives `{ train(steps), cost(), dispose() }`. The cost is the mean of ½|y − t|².

import { getThreadsCount, setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import simdUrl from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import * as tf from '@tensorflow/tfjs-core';
import '@tensorflow/tfjs-core/dist/register_all_gradients.js';
import { countFor, race } from '../../race.js';

tf.enableProdMode();
tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
// Every name leads to the SIMD build, so that a slower one cannot be timed by mistake.
const BUILDS = ['', '-simd', '-threaded-simd'].map((kind) => [`tfjs-backend-wasm${kind}.wasm`, simdUrl]);
setWasmPaths(Object.fromEntries(BUILDS));
if (!(await tf.setBackend('wasm')) || getThreadsCount() !== 1) {
  throw new Error('TensorFlow.js did not start its wasm backend on one thread.');
}

const forward = (a, { w, b }) => tf.fused.matMul({ a, b: w, bias: b, activation: 'sigmoid' });

function costOf(layers, { x, t }) {
  return tf.mul(tf.sum(tf.squaredDifference(layers.reduce(forward, x), t)), 0.5 / x.shape[0]);
}

function load({ batch, inputs, classes, batches, layers }) {
  return {
    layers: layers.map(({ shape, weights, biases }) => ({
      w: tf.tensor(weights, shape),
      b: tf.tensor(biases),
    })),
    batches: batches.map(({ x, t }) => ({
      x: tf.tensor(x, [batch, inputs]),
      t: tf.tensor(t, [batch, classes]),
    })),
  };
}

/** `state` holds `layers`, `batches` and any other tensor that lasts from step to step. */
function peer(state, step) {
  const { batches } = state;
  let taken = 0;
  return {
    train(steps) {
      for (let left = steps; left > 0; left--) step(batches[taken++ % batches.length]);
    },
    cost() {
      const costs = batches.map((batch) => tf.tidy(() => costOf(state.layers, batch).dataSync()[0]));
      return costs.reduce((sum, cost) => sum + cost) / costs.length;
    },
    dispose: () => tf.dispose(state),
  };
}

export function tfjsMinimize(problem) {
  const state = tf.tidy(() => {
    const { layers, batches } = load(problem);
    return { batches, layers: layers.map(({ w, b }) => ({ w: tf.variable(w), b: tf.variable(b) })) };
  });
  const variables = state.layers.flatMap(({ w, b }) => [w, b]);
  const optimizer = tf.train.sgd(problem.learningRate);
  return peer(state, (batch) => optimizer.minimize(() => costOf(state.layers, batch), false, variables));
}

/** Three ways to write delta · wᵀ. The backend's fast product takes no flag, and repacks its right operand. */
const BACKWARDS = [
  (delta, w) => tf.matMul(delta, tf.transpose(w)),
  (delta, w) => tf.transpose(tf.matMul(w, tf.transpose(delta))),
  (delta, w) => tf.matMul(delta, w, false, true),
];

/** Which way is fastest depends on the shape, so each gets a short trial. */
async function fastestBackward(tryStep, trialMs) {
  const repeat = (backward, steps) => {
    for (let left = steps; left > 0; left--) tryStep(backward);
  };
  const steps = await countFor((count) => repeat(BACKWARDS[0], count), trialMs);
  const trials = BACKWARDS.map((backward) => () => repeat(backward, steps));
  const medians = await race(trials, 3);
  return BACKWARDS[medians.indexOf(Math.min(...medians))];
}

/**
 * Backpropagation by hand, in as few operations as it takes. The inputs are transposed ahead of time, and the
 * output's delta carries −η / rows, which leaves one addition for each update.
 */
export async function tfjsWrittenOut(problem, trialMs) {
  const state = {
    ...load(problem),
    one: tf.scalar(1),
    rate: tf.scalar(-problem.learningRate / problem.batch),
    ones: tf.ones([1, problem.batch]),
  };
  for (const batch of state.batches) batch.xT = tf.transpose(batch.x);
  const throughSigmoid = (delta, y) => tf.mul(tf.mul(delta, y), tf.sub(state.one, y));

  const nextLayers = ({ x, xT, t }, backward) => {
    const signals = [x];
    for (const layer of state.layers) signals.push(forward(signals.at(-1), layer));
    const next = [];
    let delta = tf.mul(tf.sub(signals.at(-1), t), state.rate);
    for (let at = state.layers.length - 1; at >= 0; at--) {
      const { w, b } = state.layers[at];
      delta = throughSigmoid(delta, signals[at + 1]);
      next[at] = {
        w: tf.add(w, tf.matMul(at > 0 ? tf.transpose(signals[at]) : xT, delta)),
        b: tf.add(b, tf.reshape(tf.matMul(state.ones, delta), b.shape)),
      };
      if (at > 0) delta = backward(delta, w);
    }
    return next;
  };

  const tryStep = (backward) => tf.tidy(() => void nextLayers(state.batches[0], backward));
  const backward = await fastestBackward(tryStep, trialMs);
  return peer(state, (batch) => {
    const next = tf.tidy(() => nextLayers(batch, backward));
    tf.dispose(state.layers);
    state.layers = next;
  });
}

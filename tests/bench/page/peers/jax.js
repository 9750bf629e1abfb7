import { blockUntilReady, defaultDevice, grad, init, jit, nn, numpy as np, tree } from '@jax-js/jax';

// jax-js starts a worker for each core wherever it finds shared memory.
if (typeof SharedArrayBuffer !== 'undefined') throw new Error('jax-js would run on more than one thread.');
await init('wasm');
defaultDevice('wasm');

function costOf(layers, { x, t }) {
  const scale = 0.5 / x.shape[0];
  const y = layers.reduce((signal, { w, b }) => nn.sigmoid(np.matmul(signal, w).add(b)), x);
  return np.square(y.sub(t)).sum().mul(scale);
}

/** The gradient and the update are compiled as one program. */
export function jaxJit({ batch, inputs, classes, learningRate, ...problem }) {
  const array = (values, ...shape) => np.array(values, { shape });
  const batches = problem.batches.map(({ x, t }) => ({
    x: array(x, batch, inputs),
    t: array(t, batch, classes),
  }));
  let layers = problem.layers.map(({ shape, weights, biases }) => ({
    w: array(weights, ...shape),
    b: array(biases, shape[1]),
  }));
  const step = jit((now, rows) => {
    const gradient = grad(costOf)(tree.ref(now), rows);
    return tree.map((value, slope) => value.sub(slope.mul(learningRate)), now, gradient);
  });
  const cost = jit(costOf);
  let taken = 0;
  return {
    async train(steps) {
      for (let left = steps; left > 0; left--)
        layers = step(layers, tree.ref(batches[taken++ % batches.length]));
      await blockUntilReady(layers);
    },
    cost: () =>
      batches.reduce((sum, rows) => sum + cost(tree.ref(layers), tree.ref(rows)).item(), 0) / batches.length,
    dispose() {
      tree.dispose([layers, batches]);
      step.dispose();
      cost.dispose();
    },
  };
}

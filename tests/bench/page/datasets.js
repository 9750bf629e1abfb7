import { createDataset } from '../../../web/data/dataset.ts';
import { loadDataset } from '../../../web/data/load.ts';
import { randomFrom } from './random.js';

const loaded = new Map();

export function builtIn(name) {
  if (!loaded.has(name))
    loaded.set(
      name,
      loadDataset(name, (file) => fetch(`data/${file}`)),
    );
  return loaded.get(name);
}

/** MNIST, cut to a few batches for a quick run. */
export async function mnist({ quick }) {
  const whole = await builtIn('mnist');
  if (!quick) return whole;
  const [rows, testRows] = [768, 128];
  const values = whole.values.slice(0, rows * whole.inputNames.length);
  return createDataset({ ...whole, values, labels: whole.labels.slice(0, rows), testRows });
}

/**
 * Dense inputs in [0, 1), with `rows` to train on and a quarter as many held out, as in a run of five folds.
 * The classes are of unequal size, so that the cost can fall even behind a layer of one neuron.
 */
export function synthetic({ rows, inputs, classes }) {
  const random = randomFrom(1);
  const testRows = Math.ceil(rows / 4);
  const values = new Float32Array((rows + testRows) * inputs);
  for (let at = 0; at < values.length; at++) values[at] = random();
  const classOf = (row) => Math.min(classes - 1, Math.floor(classes * values[row * inputs] ** 4));
  const names = (length) => Array.from({ length }, (_, at) => String(at));
  return createDataset({
    inputNames: names(inputs),
    classNames: names(classes),
    values,
    labels: Int32Array.from({ length: rows + testRows }, (_, row) => classOf(row)),
    testRows,
  });
}

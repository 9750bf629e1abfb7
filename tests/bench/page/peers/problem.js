import { randomFrom } from '../random.js';
import { sizesOf } from '../work.js';

/** The peers go round a few ready-made batches, so they pay for no shuffling, scaling or gathering. */
const MOST_BATCHES = 16;
const MOST_ROWS = 2048;

/** `count` of the first `rows` rows, in a random order. */
function drawRows(rows, count, random) {
  const deck = Array.from({ length: rows }, (_, row) => row);
  return Array.from({ length: count }, () => deck.splice(Math.floor(random() * deck.length), 1)[0]);
}

/** Maps a column's value to [0, 1], by that column's range or by the range of all columns. */
function scalerFor(table, scaling) {
  const rangeOf = (values) => [
    values.reduce((a, b) => Math.min(a, b)),
    values.reduce((a, b) => Math.max(a, b)),
  ];
  const ranges = Array.from(table[0], (_, column) => rangeOf(table.map((row) => row[column])));
  if (scaling === 'shared-range') ranges.fill(rangeOf(ranges.flat()));
  return (value, column) => {
    const [low, high] = ranges[column];
    return high > low ? (value - low) / (high - low) : 0;
  };
}

function firstLayers(widths, init, random) {
  const draw = (length, bound) => Float32Array.from({ length }, () => (2 * random() - 1) * bound);
  return widths.slice(1).map((outputs, at) => {
    const inputs = widths[at];
    const glorot = init === 'glorot';
    return {
      shape: [inputs, outputs],
      weights: draw(inputs * outputs, glorot ? Math.sqrt(6 / (inputs + outputs)) : 0.5),
      biases: draw(outputs, glorot ? 0 : 0.5),
    };
  });
}

/** A piece of work as plain arrays, which every peer starts from. */
export function problemFor(work) {
  const { spec, widths, batch, stepsAnEpoch } = sizesOf(work);
  const { values, labels, testRows } = work.dataset;
  const [inputs, classes] = [widths[0], widths.at(-1)];
  const random = randomFrom(spec.seed);
  const count = Math.max(1, Math.floor(Math.min(MOST_BATCHES, MOST_ROWS / batch, stepsAnEpoch)));
  const rows = drawRows(labels.length - testRows, count * batch, random);
  const inputsOf = (row) => values.subarray(row * inputs, (row + 1) * inputs);
  const scale = scalerFor(rows.map(inputsOf), spec.scaling);

  const batches = Array.from({ length: count }, (_, index) => {
    const x = new Float32Array(batch * inputs);
    const t = new Float32Array(batch * classes);
    for (const [at, row] of rows.slice(index * batch, (index + 1) * batch).entries()) {
      x.set(Array.from(inputsOf(row), scale), at * inputs);
      t[at * classes + labels[row]] = 1;
    }
    return { x, t };
  });
  const layers = firstLayers(widths, spec.init, random);
  return { batch, inputs, classes, batches, layers, learningRate: spec.learningRate };
}

import { CATALOG, type ToyName } from '../catalog.ts';
import { createDataset, type Dataset } from '../dataset.ts';
import { type InputChoices, toyInputs } from './inputs.ts';
import { Random } from './maths.ts';
import { PROBLEMS, REACH } from './problems.ts';

interface ToyChoices extends InputChoices {
  data: string;
  seed: number;
  noise: number;
}

function generate(choices: ToyChoices): Dataset {
  const name = choices.data as ToyName;
  const { rows, classes } = CATALOG[name];
  const inputs = toyInputs(choices);
  const random = new Random(`${name} ${choices.seed}`);
  const values = new Float32Array(rows * inputs.length);
  const labels = classes > 0 ? new Int32Array(rows) : new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    const [trueX, trueY, target] = PROBLEMS[name](random, row % 2 ? 1 : 0, row / rows);
    // Drawn at every level of noise, 0 too, so that more of it moves the same points further.
    const x = trueX + choices.noise * REACH * random.normal();
    const y = trueY + choices.noise * REACH * random.normal();
    values.set(
      inputs.map((input) => input.at(x, y)),
      row * inputs.length,
    );
    labels[row] = target;
  }
  return createDataset({
    inputNames: inputs.map((input) => input.name),
    classNames: classes > 0 ? ['A', 'B'] : [],
    values,
    labels,
    testRows: 0,
  });
}

let latest: { key: string; dataset: Dataset } | undefined;

/** A 2-D set. Asked for again, as it is on each move of a slider, it is the same object. */
export function toyDataset(choices: ToyChoices): Dataset {
  const { data, seed, noise } = choices;
  const key = [data, seed, noise, ...toyInputs(choices).map((input) => input.name)].join();
  if (latest?.key !== key) latest = { key, dataset: generate(choices) };
  return latest.dataset;
}

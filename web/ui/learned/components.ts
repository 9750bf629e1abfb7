import type { Dataset } from '../../data/dataset.ts';
import { gather, thin } from './rows.ts';

const SAMPLE_VALUES = 300_000;
const ITERATIONS = 40;
const SLICE_MS = 8;

/** The mean row, and a spread for each input that makes them comparable. */
export interface Moments {
  mean: Float64Array;
  spread: Float64Array;
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}

function addTo(sum: Float64Array, share: number, vector: Float64Array): void {
  for (let at = 0; at < sum.length; at++) sum[at] = (sum[at] as number) + share * (vector[at] as number);
}

function sampleOf(dataset: Dataset) {
  const all = new Int32Array(dataset.labels.length).map((_, row) => row);
  return gather(dataset, thin(all, Math.min(2000, SAMPLE_VALUES / dataset.inputNames.length)));
}

/** Of a sample of the rows. Pixels share one unit, so they keep their own spreads. */
export function momentsOf(dataset: Dataset, isImage: boolean): Moments {
  const sample = sampleOf(dataset);
  const inputs = dataset.inputNames.length;
  const average = (input: number, term: (value: number) => number) => {
    let sum = 0;
    let known = 0;
    for (let at = input; at < sample.length; at += inputs) {
      if (Number.isNaN(sample[at])) continue;
      sum += term(sample[at] as number);
      known++;
    }
    return sum / (known || 1);
  };
  const mean = new Float64Array(inputs).map((_, input) => average(input, (value) => value));
  const spread = mean.map((centre, input) =>
    isImage ? 1 : Math.sqrt(average(input, (value) => (value - centre) ** 2)) || 1,
  );
  return { mean, spread };
}

/** A missing value counts as the mean. */
export function standardize(row: ArrayLike<number>, { mean, spread }: Moments): Float64Array {
  const standard = new Float64Array(mean.length);
  for (let at = 0; at < mean.length; at++) {
    standard[at] = ((row[at] as number) - (mean[at] as number)) / (spread[at] as number) || 0;
  }
  return standard;
}

/** The first two principal components of a sample, by power iteration in slices that keep the page live. */
export async function principalComponents(dataset: Dataset, moments: Moments): Promise<Float64Array[]> {
  const sample = sampleOf(dataset);
  const inputs = moments.mean.length;
  const rows = Array.from({ length: sample.length / inputs }, (_, row) =>
    standardize(sample.subarray(row * inputs), moments),
  );
  const found: Float64Array[] = [];
  let sliceEnd = 0;
  while (found.length < 2) {
    let direction = moments.mean.map((_, at) => Math.sin(1 + at * (1 + found.length)));
    for (let iteration = 0; iteration < ITERATIONS; iteration++) {
      if (performance.now() > sliceEnd) {
        await new Promise((resume) => setTimeout(resume));
        sliceEnd = performance.now() + SLICE_MS;
      }
      const next = new Float64Array(inputs);
      for (const row of rows) addTo(next, dot(row, direction), row);
      for (const earlier of found) addTo(next, -dot(earlier, next), earlier);
      const length = Math.sqrt(dot(next, next)) || 1;
      direction = next.map((value) => value / length);
    }
    found.push(direction);
  }
  return found;
}

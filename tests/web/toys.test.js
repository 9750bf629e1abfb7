import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { expectedShape } from '../../web/data/catalog.ts';
import { toyDataset } from '../../web/data/toys/generate.ts';
import { cosine, Random, sine } from '../../web/data/toys/maths.ts';
import { encodeFragment } from '../../web/spec/link.ts';
import { changeField, resolveSpec } from '../../web/spec/resolve.ts';
import { library, prunelab } from './built.js';

const draw = (choices) => toyDataset(resolveSpec(choices));
const ALL_INPUTS = { squaredInputs: true, productInput: true, sineInputs: true };
const rms = (values) => Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / values.length);

describe('the points', () => {
  test('the sine and the cosine agree with the platform’s', () => {
    for (let angle = -40; angle < 40; angle += 0.173) {
      expect(sine(angle)).toBeCloseTo(Math.sin(angle), 12);
      expect(cosine(angle)).toBeCloseTo(Math.cos(angle), 12);
    }
  });

  test('normal draws have a spread of 1, with 68% within it', () => {
    const random = new Random('test');
    const draws = Array.from({ length: 20_000 }, () => random.normal());
    expect(rms(draws)).toBeCloseTo(1, 1);
    expect(draws.filter((value) => Math.abs(value) < 1).length / draws.length).toBeCloseTo(0.68, 1);
  });

  test('no function that browsers round differently is used', () => {
    for (const file of readdirSync('web/data/toys')) {
      const code = readFileSync(`web/data/toys/${file}`, 'utf8').replace(/\/\*.*?\*\//gs, '');
      expect(code, file).not.toMatch(/Math\.(?!PI|round|max)|\*\*/);
    }
  });

  test('they follow the seed, and nothing about training', () => {
    const { hash } = draw({ data: 'circle', seed: 7 });
    expect(draw({ data: 'circle', seed: 8 }).hash).not.toBe(hash);
    expect(draw({ data: 'circle', seed: 7, lambda: 1, hidden: 3 }).hash).toBe(hash);
  });

  test('noise moves the same points, by its share of the reach, and keeps their labels', () => {
    const clean = draw({ data: 'xor' });
    const noisy = draw({ data: 'xor', noise: 0.25 });
    expect(noisy.labels).toEqual(clean.labels);
    expect(rms(noisy.values.map((value, at) => value - clean.values[at]))).toBeCloseTo(1.5, 0.8);
  });

  test('derived inputs are those of the point after its noise', () => {
    const choices = { data: 'spiral', noise: 0.1, ...ALL_INPUTS };
    const { inputNames, values } = draw(choices);
    expect(inputNames).toEqual(['x', 'y', 'x²', 'y²', 'x·y', 'sin x', 'sin y']);
    expect(expectedShape(resolveSpec(choices))).toMatchObject({ inputs: 7, rows: values.length / 7 });
    const [x, y, ...derived] = values.subarray(70, 77);
    expect(derived).toEqual([x * x, y * y, x * y, Math.sin(x), Math.sin(y)].map((v) => expect.closeTo(v, 4)));
  });

  test('their fields stay behind with the data set, and out of other links', () => {
    const { spec } = changeField(resolveSpec({ data: 'xor', noise: 0.2, ...ALL_INPUTS }), 'data', 'iris');
    expect(spec).toEqual(resolveSpec());
    expect(encodeFragment({ spec })).not.toMatch(/&(no|xx|xy|sin)=/);
  });
});

describe('training', () => {
  test.each([
    ['circle', 0.97],
    ['xor', 0.97],
    ['gaussians', 0.97],
    ['spiral', 0.95],
    ['plane', 0.99],
    ['hills', 0.95],
  ])('the defaults solve %s to %f, and prune it', async (data, accuracy) => {
    for (const seed of [1, 2, 3, 4, 5]) {
      const result = await library.train({ data, seed });
      expect(result.testAccuracy).toBeGreaterThanOrEqual(accuracy);
      expect(result.prunedNeurons).toBeGreaterThan(result.survivingNeurons / 2);
      expect(result.notes).toEqual([]);
    }
  });

  test.each([
    ['circle', '--squared-inputs'],
    ['xor', '--product-input'],
  ])('with no hidden layer, %s takes %s', (data, flag) => {
    const accuracy = (...flags) =>
      prunelab('train', data, '--hidden', 'none', '--json', ...flags).json.testAccuracy;
    expect(accuracy()).toBeLessThan(0.7);
    expect(accuracy(flag, 'true')).toBeGreaterThan(0.97);
  });

  test('a link replays, noise and inputs included', async () => {
    const { link } = await library.train({ data: 'hills', seed: 3, noise: 0.1, epochs: 20, ...ALL_INPUTS });
    expect(prunelab('replay', link).status).toBe(0);
  });
});

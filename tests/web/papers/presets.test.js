import { describe, expect, test } from 'vitest';
import { encodeLink } from '../../../web/spec/link.ts';
import { PRESET_NAMES } from '../../../web/spec/preset-names.ts';
import { changeField, choicesOf, resolveSpec } from '../../../web/spec/resolve.ts';

describe.each(['paper', 'paper-calibrated'])('%s', (preset) => {
  test.each([
    ['iris', 15, 0.05, 0.01],
    ['zoo', 25, 0.04, 0.03],
    ['seeds', 15, 0.08, 0.009],
    ['ionosphere', 40, 0.05, 0.007],
  ])('has the printed settings for %s, and none of our extras', (data, neurons, learningRate, lambda) => {
    expect(resolveSpec({ preset, data })).toMatchObject({
      hidden: [neurons],
      learningRate,
      lambda,
      activation: 'sigmoid',
      cost: 'squared',
      optimizer: 'gd',
      update: 'subgradient',
      batchSize: 'full',
      epochs: 7000,
      init: 'uniform',
      threshold: 0.00099,
      penalizeBias: true,
      folds: 5,
      stratify: false,
      scaleOnAllRows: true,
      refitEpochs: 0,
      rampEpochs: 0,
      incomingL2: 0,
      outputRateCap: 0,
    });
  });

  test('follows a change of data set', () => {
    const { spec } = changeField(resolveSpec({ preset }), 'data', 'zoo');
    expect(spec).toMatchObject({ hidden: [25], learningRate: 0.04, lambda: 0.03 });
  });
});

test('the calibration is two changes and no more', () => {
  const preset = 'paper-calibrated';
  const printed = resolveSpec({ preset: 'paper' });
  expect(resolveSpec({ preset })).toEqual({ ...printed, preset, errorScale: 8, penalizedLayers: 'first' });
});

test.each([
  ['mnist-300-100', [300, 100], 47_750],
  ['mnist-500-150', [500, 150], 77_800],
  ['mnist-1000', [1000], 77_050],
])('%s changes only the cap along with the cost', (preset, hidden, steps) => {
  const contraction = resolveSpec({ preset });
  expect(contraction).toMatchObject({
    data: 'mnist',
    hidden,
    steps,
    batchSize: 100,
    activation: 'sigmoid',
    penalty: 'none',
    optimizer: 'gd',
    cost: 'contraction',
    outputRateCap: 4,
  });
  expect(resolveSpec({ preset, cost: 'squared' })).toEqual({
    ...contraction,
    cost: 'squared',
    outputRateCap: 0,
  });
});

test('a contraction preset gives way to the user’s epochs and optimizer', () => {
  const spec = resolveSpec({ preset: 'mnist-1000', epochs: 2, optimizer: 'adam' });
  expect(spec).toMatchObject({ steps: 0, epochs: 2, outputRateCap: 0 });
  expect(spec.learningRate).toBeLessThan(0.01);
});

test.each(PRESET_NAMES.slice(1))('%s is its own shortest description, and makes a short link', (preset) => {
  const spec = resolveSpec({ preset });
  const outcome = { numerics: 1, dataHash: 'f'.repeat(16), fingerprint: 'f'.repeat(16) };
  expect(choicesOf(spec)).toEqual({ preset });
  expect(encodeLink('http://localhost:4173/', { spec, outcome }).length).toBeLessThan(600);
});

import { describe, expect, test } from 'vitest';
import { FIELD_NAMES, FIELDS } from '../../web/spec/fields.ts';
import { changeField, choicesOf, resolveSpec } from '../../web/spec/resolve.ts';

describe('resolving', () => {
  test('the default is proximal Adam on a ramped group Lasso, with a refit', () => {
    expect(resolveSpec()).toMatchObject({
      data: 'iris',
      hidden: [15],
      activation: 'sigmoid',
      cost: 'cross-entropy',
      penalty: 'group-lasso',
      update: 'proximal',
      optimizer: 'adam',
      learningRate: 0.1,
      lambda: 0.016,
      rampStart: 0.25,
      rampEpochs: 500,
      incomingL2: 0.02,
      epochs: 1000,
      refitEpochs: 300,
      folds: 5,
    });
  });

  test('a user’s value beats the preset’s, which beats the default', () => {
    expect(resolveSpec({ preset: 'textbook' })).toMatchObject({
      refitEpochs: 0,
      rampEpochs: 0,
      incomingL2: 0,
    });
    expect(resolveSpec({ preset: 'textbook', refitEpochs: 7 }).refitEpochs).toBe(7);
  });

  test.each(['none', 'l2'])('%s has no refit, which would undo it', (penalty) => {
    expect(resolveSpec({ penalty }).refitEpochs).toBe(0);
  });

  test('text is read as a flag’s value is', () => {
    expect(
      resolveSpec({ hidden: '300, 100', lambda: '1e-3', batchSize: '32', stratify: 'false' }),
    ).toMatchObject({
      hidden: [300, 100],
      lambda: 0.001,
      batchSize: 32,
      stratify: false,
    });
    expect(resolveSpec({ hidden: 'none' }).hidden).toEqual([]);
    expect(resolveSpec({ hidden: 8 }).hidden).toEqual([8]);
  });

  test('a resolved spec, and its fewest choices, both resolve to it', () => {
    const spec = resolveSpec({ data: 'zoo', cost: 'squared', learningRate: 0.07 });
    expect(resolveSpec(spec)).toEqual(spec);
    expect(choicesOf(spec)).toEqual({ data: 'zoo', cost: 'squared', learningRate: 0.07 });
  });

  test.each([
    ['lambda', -1, /lambda must be a number from 0 to 1000000, not "-1"/],
    ['lambda', '', /lambda must be a number/],
    ['lambda', '0x10', /lambda must be a number/],
    ['lambda', null, /lambda must be a number/],
    ['learningRate', Number.NaN, /learningRate must be a number from/],
    ['epochs', 1.5, /epochs must be a whole number from 1 to/],
    ['hidden', '15,,3', /hidden must be up to 12 layer sizes from 1 to 10000/],
    ['batchSize', 0, /batchSize must be a whole number from 1 to \d+, or full/],
    ['cost', 'hinge', /cost must be one of cross-entropy, squared, contraction, not "hinge"/],
    ['targetLow', 0.9, /targetLow must be less than targetHigh/],
    ['lamda', 1, /There is no field lamda/],
  ])('%s = %j is refused by name', (name, value, message) => {
    expect(() => resolveSpec({ [name]: value })).toThrow(message);
  });
});

describe('changing a field', () => {
  test('another cost brings its own λ, even over one set by hand, and says so', () => {
    const { spec, followed } = changeField(resolveSpec({ lambda: 0.5, seed: 9 }), 'cost', 'squared');
    expect(spec).toMatchObject({ lambda: 0.004, seed: 9 });
    expect(followed).toEqual(['lambda']);
  });

  test('a preset keeps the data, unless it is for one data set', () => {
    const spec = resolveSpec({ data: 'zoo' });
    expect(changeField(spec, 'preset', 'paper').spec.data).toBe('zoo');
    expect(changeField(spec, 'preset', 'mnist-1000').spec.data).toBe('mnist');
  });

  test('under textbook nothing follows anything', () => {
    const spec = resolveSpec({ preset: 'textbook' });
    const changes = FIELD_NAMES.filter((name) => name !== 'preset').flatMap((name) =>
      (FIELDS[name].kind.options ?? []).map((value) => [name, String(value)]),
    );
    for (const [name, value] of [...changes, ['epochs', 50], ['hidden', '300,9'], ['batchSize', 1]]) {
      expect(changeField(spec, name, value).followed, `${name} = ${value}`).toEqual([]);
    }
  });
});

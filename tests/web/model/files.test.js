import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { library, prunelab } from '../built.js';
import { IRIS, parseCsv, randomFrom, useFolder } from './support.js';

const { InputError, loadModel, predict, trainModel } = library;
const file = useFolder();

const FIXTURE = 'tests/web/fixtures/iris-model-v1.json';
const text = readFileSync(FIXTURE, 'utf8');
const load = (contents) => loadModel(Buffer.from(contents));
const iris = parseCsv(readFileSync(IRIS, 'utf8'));

function expectRefusal({ status, stderr }, message) {
  expect(status).toBe(2);
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(message)]);
}

test('a version 1 file gives the scores that its numbers work out to', () => {
  const { scaler, layers } = JSON.parse(text);
  const affine = (x, { weights, biases }) =>
    biases.map((bias, to) => x.reduce((sum, value, from) => sum + value * weights[from][to], bias));
  const [headings, ...lines] = parseCsv(prunelab('predict', FIXTURE, IRIS).stdout);
  expect(headings).toHaveLength(4);
  expect(lines).toHaveLength(150);
  for (const [row, [answer, ...scores]] of lines.entries()) {
    const x = scaler.offset.map((offset, at) => (iris[row + 1][at] - offset) * scaler.scale[at]);
    const hidden = affine(x, layers[0]).map((z) => 1 / (1 + Math.exp(-z)));
    const odds = affine(hidden, layers[1]).map(Math.exp);
    const total = odds.reduce((a, b) => a + b);
    for (const [at, score] of scores.entries()) expect(Number(score)).toBeCloseTo(odds[at] / total, 4);
    expect(`score_${answer}`).toBe(headings[1 + odds.indexOf(Math.max(...odds))]);
  }
});

test('prune --export writes the small network, which predicts from columns in any order', () => {
  const { search } = prunelab('prune', 'iris', '--export', file('small.json'), '--json').json;
  const { layers } = JSON.parse(readFileSync(file('small.json'), 'utf8'));
  expect(layers.map(({ biases }) => biases.length)).toEqual([search.smallest, 3]);
  const reversed = iris.map((row) => row.slice(0, 4).reverse().join(';')).join('\n');
  const lines = parseCsv(prunelab('predict', file('small.json'), file('new.csv', reversed)).stdout);
  expect(lines.filter(([answer], row) => answer === iris[row][4]).length).toBeGreaterThanOrEqual(144);
});

test('a model trained on images answers for an IDX file, even with pixels dropped', async () => {
  const random = randomFrom(5);
  const labels = Array.from({ length: 60 }, (_, image) => image % 2);
  const pixels = labels.flatMap((label) => [255 * random(), 0, 200 * label + 55 * random(), 9]);
  const images = Uint8Array.of(0, 0, 8, 3, 0, 0, 0, 60, 0, 0, 0, 2, 0, 0, 0, 2, ...pixels);
  const labelFile = Uint8Array.of(0, 0, 8, 1, 0, 0, 0, 60, ...labels);
  const model = await trainModel({ data: images, labels: labelFile, inputPenalty: 1 });
  expect(model.encoding.columns.map(({ name }) => name)).toEqual(['pixel_1_0']);
  expect((await predict(model, images)).predictions).toEqual(labels.map(String));
  await expect(predict(model, labelFile)).rejects.toThrow(/not trained on images of 1 pixel/);
});

test('an export that cannot be made is refused in one line', () => {
  const early = prunelab('train', 'iris', '--export', file('model.txt'));
  expectRefusal(early, /\.json, \.onnx or \.py/);
  expect(early.stdout).toBe('');
  expectRefusal(prunelab('train', 'iris', '--export', file('absent/model.json')), /no folder/);

  const collapsed = prunelab('train', 'iris', '--lambda', '10', '--export', file('empty.json'));
  expect(collapsed.status).toBe(2);
  expect(collapsed.stderr).toMatch(/no model to export/);
  expect(collapsed.stdout).toMatch(/Accuracy/);
  expect(existsSync(file('empty.json'))).toBe(false);
});

test('predict says what is wrong with its files', () => {
  expectRefusal(prunelab('predict', IRIS, IRIS), /not a Prunelab model/);
  expectRefusal(prunelab('predict', file('cut.json', text.slice(0, 900)), IRIS), /cut short/);
  const newer = text.replace('"version": 1', '"version": 2');
  expectRefusal(prunelab('predict', file('newer.json', newer), IRIS), /newer Prunelab/);
  expectRefusal(prunelab('predict', FIXTURE, 'public/data/wine.csv'), /no column/);
});

test('a file survives reformatting, but not a changed weight', async () => {
  const model = JSON.parse(text);
  const reordered = { ...model, encoding: Object.fromEntries(Object.entries(model.encoding).reverse()) };
  expect(await load(JSON.stringify(reordered, null, 4))).toEqual(await load(text));
  model.layers[0].weights[0][0] += 0.5;
  await expect(load(JSON.stringify(model))).rejects.toThrow(/checksum/);
});

/** The predictions of a file, or undefined if it was refused as it should be. */
async function attempt(contents) {
  try {
    return await predict(await load(contents), IRIS);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).not.toMatch(/\n/);
  }
}

test('damaged text is refused, or changes no prediction', async () => {
  const intact = await attempt(text);
  const splice = fc.tuple(fc.nat(text.length), fc.nat(12), fc.stringMatching(/^[\d,.\-"e[\]{}]{0,3}$/));
  await fc.assert(
    fc.asyncProperty(splice, async ([at, cut, put]) => {
      expect((await attempt(text.slice(0, at) + put + text.slice(at + cut))) ?? intact).toEqual(intact);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('with no checksum, any value in any place is refused or gives finite scores', async () => {
  const { checksum, spec, ...body } = JSON.parse(text);
  const pathsOf = (value) =>
    Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, inner]) => [
      [key],
      ...pathsOf(inner).map((path) => [key, ...path]),
    ]);
  const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(undefined, [], 0, -1, 3e38, 1e300));
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...pathsOf(body)), values, async (path, value) => {
      const model = structuredClone(body);
      path.slice(0, -1).reduce((part, key) => part[key], model)[path.at(-1)] = value;
      const answers = await attempt(JSON.stringify(model));
      if (answers) expect([...answers.scores].filter(Number.isFinite)).toHaveLength(450);
    }),
    { seed: 1, numRuns: 600 },
  );
});

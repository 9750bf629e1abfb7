import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { env, InferenceSession, Tensor } from 'onnxruntime-web';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { library } from '../built.js';
import { IRIS, parseCsv, randomFrom, useFolder } from './support.js';

const { trainModel, loadModel, predict, saveModel } = library;
const file = useFolder();
env.wasm.numThreads = 1;

const python = (...args) => spawnSync(process.env.PRUNELAB_PYTHON ?? 'python3', args, { encoding: 'utf8' });

const NAMES = ['a "quoted" \\ name', "it's\nbroken'''", '<b>$&</b> 🌸'];
const CLASSES = ['"""); exit(3) #', '<i>naïve</i>\\', '=1+1'];
const COLOURS = ['blue', 'green', 'red'];

/** Gaps, a category, and times that a float cannot tell apart. */
function mixedTable(target) {
  const random = randomFrom(3);
  const rows = Array.from({ length: 90 }, (_, row) => {
    const [size, hour] = [random(), random()];
    const colour = row % 11 === 0 ? '' : COLOURS[row % 3];
    return [
      row % 7 === 0 ? 'NA' : size.toFixed(3),
      colour,
      1.7e12 + Math.round(3600 * hour),
      target(size, hour),
    ];
  });
  return Papa.unparse([[...NAMES, 'y'], ...rows]);
}

const numberOf = (cell) => (cell === 'NA' ? Number.NaN : Number(cell));
const plainInputs = (row) => row.slice(0, -1).map(Number);
const mixedInputs = ([size, colour, time]) => [
  numberOf(size),
  ...COLOURS.map((one) => (colour ? Number(one === colour) : Number.NaN)),
  Number(time),
];

const classes = file(
  'classes.csv',
  mixedTable((size, hour) => CLASSES[Math.floor(1.5 * (size + hour))]),
);
const values = file(
  'values.csv',
  mixedTable((size, hour) => (5e9 + 10 * size + 20 * hour).toFixed(2)),
);
const mixed = { inputs: mixedInputs, type: 'float64' };

const CASES = [
  { name: 'iris', table: IRIS, choices: {} },
  { name: 'a deep ReLU net', table: IRIS, choices: { hidden: '8,6', activation: 'relu' } },
  { name: 'sigmoid outputs', table: IRIS, choices: { cost: 'contraction', activation: 'tanh' } },
  { name: 'no hidden layer', table: IRIS, choices: { hidden: 'none', scaling: 'standard' } },
  { name: 'gaps, categories and odd names', table: classes, choices: { numbers: '3' }, ...mixed },
  { name: 'a regression', table: values, choices: { numbers: '3,4' }, ...mixed },
];

function expectClose(found, wanted, tolerance) {
  expect(found.length).toBe(wanted.length);
  expect(Math.max(...Array.from(found, (value, at) => Math.abs(value - wanted[at])))).toBeLessThan(tolerance);
}

describe.each(CASES)(
  'the exports of $name',
  async ({ name, table, choices, inputs = plainInputs, type = 'float32' }) => {
    const model = await trainModel({ data: table, ...choices });
    const ours = await predict(model, table);
    const rows = parseCsv(readFileSync(table, 'utf8')).slice(1);
    const saved = async (extension) => {
      await saveModel(model, file(`${name}.${extension}`));
      return file(`${name}.${extension}`);
    };
    const expectOurs = (predictions, scores) => {
      if (ours.classes.length === 0) return expectClose(predictions, ours.predictions, 1e-3);
      expect(predictions).toEqual(ours.predictions);
      expectClose(scores, ours.scores, 1e-5);
    };

    test('answer in the terms of the training file', () => {
      const isRight = (answer, row) => answer === rows[row].at(-1) || Math.abs(answer - rows[row].at(-1)) < 2;
      expect(ours.predictions.filter(isRight).length / rows.length).toBeGreaterThan(0.8);
    });

    test('read back from JSON to the same bits', async () => {
      expect(await predict(await loadModel(await saved('json')), table)).toEqual(ours);
    });

    test('match ours in onnxruntime', async () => {
      const session = await InferenceSession.create(readFileSync(await saved('onnx')));
      const data = rows.flatMap(inputs);
      const answers = await session.run({
        inputs: new Tensor(type, data, [rows.length, data.length / rows.length]),
      });
      expectOurs([...answers.prediction.data], answers.scores?.data);
      await session.release();
    });

    test('match ours in Python', async () => {
      const { status, stdout, stderr } = python(await saved('py'), table);
      expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
      const [headings, ...lines] = parseCsv(stdout);
      expect(headings).toEqual(['prediction', ...ours.classes.map((one) => `score_${one}`)]);
      expect(lines.some(([answer]) => answer.startsWith('='))).toBe(false);
      expectOurs(
        lines.map(([answer]) => answer.replace(/^'=/, '=')),
        lines.flatMap((line) => line.slice(1)),
      );
    });
  },
);

test('the script refuses a file that lacks a column, or has a word for a number, in one line', async () => {
  await saveModel(await trainModel({ data: 'iris' }), file('iris.py'));
  const text = readFileSync(IRIS, 'utf8');
  for (const [contents, fault] of [
    [text.replace(/^\w+/, 'other'), /no column/],
    [text.replace('5.1', 'five'), /'five' is not a number/],
  ]) {
    const { status, stderr } = python(file('iris.py'), file('bad.csv', contents));
    expect(status).toBe(1);
    expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(fault)]);
  }
});

test('the script reads percentages as training did', async () => {
  await saveModel(await trainModel({ data: 'iris' }), file('iris.py'));
  const [head] = readFileSync(IRIS, 'utf8').split('\n');
  const rows = file('percent.csv', `${head}\n5.1,3.5,1.4,0.2,\n510%,350%,140%,20%,\n`);
  const [, plain, signed] = parseCsv(python(file('iris.py'), rows).stdout);
  expect(plain[0]).toBe('setosa');
  expect(signed).toEqual(plain);
});

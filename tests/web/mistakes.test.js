import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DIST, library, prunelab } from './built.js';
import { useFolder } from './model/support.js';

const save = useFolder();
const folder = save('');

const lines = (head, row) => [head, ...Array.from({ length: 30 }, (_, at) => row(at))].join('\n');
const table = (head, row) => new Blob([lines(head, row)]);
const QUICK = { epochs: 100, refitEpochs: 0, folds: 2 };

describe('a table', () => {
  test('the report names the target that was guessed', () => {
    const file = save(
      'houses.csv',
      lines('price,bedrooms', (at) => `${900 + 7 * at},${1 + (at % 3)}`),
    );
    expect(prunelab('train', file, '--epochs', '20').stdout).toMatch(/^Target +bedrooms$/m);
  });

  test('a regression beside one column of words offers that column as the target', async () => {
    const { notes } = await library.inspect({
      data: table('fruit,width', (at) => `${'ab'[at % 2]},${at / 7}`),
    });
    expect(notes.join()).toMatch(/another target, such as fruit,/);
  });

  test('a comma in dollars groups thousands', async () => {
    const { labels } = await library.loadTable({
      data: table('area,price', (at) => `${at % 7},"$${100 + at},300"`),
    });
    expect([...labels.subarray(0, 2)]).toEqual([100_300, 101_300]);
  });

  test('percentages are noted, and so are cells that lack the sign', async () => {
    const data = table(
      'even,uneven,kind',
      (at) => `${40 + at}%,${at === 5 ? '45' : `${at}%`},${'ab'[at % 2]}`,
    );
    const { notes } = await library.inspect({ data });
    expect(notes).toEqual([
      'Percentages are read as fractions, 45% as 0.45: even, uneven.',
      expect.stringMatching(/^Only some cells of uneven have a percent sign/),
    ]);
  });

  test('amounts with a unit, and marks that are read as classes, are noted', async () => {
    const data = table('weight,mark', (at) => `${60 + (at % 9)} kg,${50 + 5 * (at % 10)}`);
    expect((await library.inspect({ data })).notes).toEqual([
      expect.stringMatching(/^The 10 values of the target mark are read as classes/),
      expect.stringMatching(/hold a unit: weight \("60 kg"\)/),
    ]);
  });

  test('dates that start with the month’s name are left out', async () => {
    const data = table('day,x,kind', (at) => `"Jan ${1 + (at % 9)}, 2024",${at / 7},${'ab'[at % 2]}`);
    expect((await library.inspect({ data })).columns[0].reason).toBe('dates or times');
  });

  test('new rows in other units than the training rows get a note', async () => {
    const data = table('attendance,age,passed', (at) => `${40 + 2 * at}%,${20 + (at % 5)},${at > 14}`);
    const model = await library.trainModel({ data });
    const notesOn = async (row) => (await library.predict(model, new Blob([`attendance,age\n${row}`]))).notes;
    expect(await notesOn('100%,26')).toEqual([]);
    expect(await notesOn('90,22')).toEqual([
      expect.stringMatching(/^Most values of attendance are far outside/),
    ]);
  });

  test('a search that overfits advises nothing that a search refuses', async () => {
    const head = 'a,b,c,d,e,f,kind';
    const noise = (at) => [1, 2, 3, 4, 5, 6].map((column) => Math.sin(at * at * column + column).toFixed(2));
    const { notes } = await library.prune({
      data: table(head, (at) => [...noise(at), 'ab'[at % 2]]),
      folds: 2,
    });
    expect(notes.find(({ kind }) => kind === 'overfit').message).toMatch(/Try more rows, or fewer inputs\.$/);
  });
});

describe('replay', () => {
  const run = library.train({ data: 'iris', ...QUICK });

  test('takes a saved result, and a link with the punctuation of a sentence', async () => {
    const result = await run;
    expect(prunelab('replay', save('run.json', JSON.stringify(result))).stdout).toMatch(/Reproduced exactly/);
    expect((await library.replay(`<${result.link}>.`)).verdict.kind).toBe('match');
  });

  test('says when a shell has cut the link, or a file holds none', async () => {
    expect(prunelab('replay', (await run).link.split('&')[0]).stderr).toMatch(/Put it in quotes/);
    expect(prunelab('replay', save('empty.json', '{}')).stderr).toMatch(/There is no link in/);
  });

  test('says that a file is not the built-in data of the link', async () => {
    const data = table('a,b', (at) => `${at % 7},${at / 7}`);
    await expect(library.replay((await run).link, { data })).rejects.toThrow(/different data/);
  });
});

test('the command gives one command’s help, and the spelling of a flag', () => {
  expect(prunelab('help', 'predict').stdout).toMatch(/^prunelab predict <model/);
  expect(prunelab('train', 'iris', '--learningRate', '1').stderr).toMatch(/write --learning-rate/);
});

test.each([
  ['train', ['iris'], /first argument must be an object/],
  ['prune', [null], /first argument must be an object/],
  ['inspect', ['trees.csv'], /first argument must be an object/],
  ['train', [{}, { lambda: 1 }], /lambda belongs in the first argument/],
  ['trainModel', [{}, { hidden: 3 }], /hidden belongs in the first argument/],
  ['train', [{}, { onFrame: 3 }], /onFrame must be a function/],
  ['train', [{}, { signal: new AbortController() }], /signal must be an AbortSignal/],
  ['sweep', [{}, { lambdas: 0.1 }], /lambdas must be a list/],
  ['replay', [{}], /must be a link/],
  ['predict', ['model.json', 'rows.csv'], /must be a model/],
  ['saveModel', [{}, 'model.json'], /must be a model/],
  ['loadModel', [[1, 2]], /must be a path, a URL or a file's bytes/],
])('%s(%j) is refused in words', async (name, args, message) => {
  await expect(library[name](...args)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(message),
  });
});

test('the published types compile with no other package installed', () => {
  const installed = join(folder, 'node_modules/prunelab');
  cpSync(join(DIST, 'types'), join(installed, 'dist/types'), { recursive: true });
  cpSync('package.json', join(installed, 'package.json'));
  const source =
    "import { train } from 'prunelab';\nexport const score: number = (await train()).testAccuracy;";
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
  const { status, stdout } = spawnSync(
    resolve('node_modules/.bin/tsc'),
    [...flags, save('use.mts', source)],
    {
      cwd: folder,
      encoding: 'utf8',
    },
  );
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

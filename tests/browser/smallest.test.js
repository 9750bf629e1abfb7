import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { decodeLink } from '../../web/spec/link.ts';
import { prunelab } from '../web/built.js';
import { IRIS, parseCsv, useFolder } from '../web/model/support.js';
import { command, eventually, fragmentFor, useBrowser } from './harness.js';
import {
  addressOf,
  button,
  colours,
  control,
  epochOf,
  finished,
  statusOf,
  survivors,
  textOf,
} from './page.js';

const { open } = useBrowser();
const file = useFolder();

const SMALL = { hidden: 6, folds: 3 };
const SMALL_FLAGS = ['--hidden', '6', '--folds', '3'];

const specOf = async (page) => decodeLink(await addressOf(page)).spec;

async function save(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path());
}

test('one button searches, agrees with the command, and any point opens as a run', async () => {
  const page = await open('workers', fragmentFor(SMALL));
  await button(page, 'How small can it be?').click();
  const wanted = await command('prune', 'iris', ...SMALL_FLAGS);
  expect(await textOf(page, '.answer')).toContain(`${wanted.search.smallest} of 6 neurons`);
  expect(await finished(page)).toBe(wanted.fingerprint);
  expect(await specOf(page)).toEqual(wanted.spec);

  const { smallest, points } = wanted.search;
  const picked = points.find(({ size }) => size === smallest);
  const rest = await epochOf(page);
  expect(await survivors(page)).toBe(smallest);
  await eventually(() => page.locator('pl-chart .legend').nth(1).textContent()).toContain(
    `Held out ${(100 * picked.testAccuracy).toFixed(1)}%`,
  );
  await button(page, 'Resume').click();
  expect([rest < 2500, await epochOf(page), await button(page, 'Step').isDisabled()]).toEqual([
    true,
    2500,
    true,
  ]);

  const [curve, norms] = await page.locator('pl-size-search canvas').all();
  await eventually(async () => (await colours(curve)).green).toBeGreaterThan(300);
  await eventually(async () => (await colours(norms)).green).toBeGreaterThan(100);
  await curve.click({ position: { x: (await curve.boundingBox()).width - 10, y: 80 } });
  expect(await specOf(page)).toMatchObject({ task: 'train', keepNeurons: 1 });

  await page.getByText('Every size', { exact: true }).click();
  await button(page, 'Open 3 neurons as a run').press('Enter');
  const point = await command('train', 'iris', ...SMALL_FLAGS, '--keep-neurons', '3');
  expect(await finished(page)).toBe(point.fingerprint);
});

test('a link to a search shows its chart, and names the dropped columns', async () => {
  const page = await open('threads', fragmentFor({ ...SMALL, task: 'prune' }));
  await page.locator('.answer').waitFor();
  await control(page, 'Drop input columns too').check();
  const { droppedColumns } = await command('prune', 'iris', ...SMALL_FLAGS, '--drop-inputs');
  expect(await textOf(page, '.dropped')).toContain(`: ${droppedColumns.join(', ')}.`);
  await button(page, 'Leave the search').click();
  expect(await specOf(page)).toMatchObject({ task: 'train', epochs: 1000, hidden: [6] });
});

test('a heavy search waits for a click, and can be cancelled', async () => {
  const page = await open('workers', fragmentFor({ data: 'digits', task: 'prune' }));
  await button(page, 'Search').click();
  await control(page, 'Progress of the search').waitFor();
  await button(page, 'Cancel').click();
  expect(await statusOf(page)).toBe('waiting');
});

test('a sweep gives the command’s figures, and its points open', async () => {
  const page = await open('workers', fragmentFor(SMALL));
  await page.locator('#tab-smallest').click();
  await control(page, 'Regularizer to sweep').selectOption('lasso');
  await button(page, 'Sweep').click();
  await page.locator('pl-sweep [data-study="done"]').waitFor();
  const { points } = await command('sweep', 'iris', ...SMALL_FLAGS, '--penalty', 'lasso');
  const [, ...rows] = parseCsv(String(await save(page, 'Save the sweep as CSV')));
  expect(rows.map((row) => row.slice(0, 2).map(Number))).toEqual(
    points.map((one) => [one.lambda, one.survivingWeights]),
  );
  await page.getByText('Every λ', { exact: true }).click();
  await button(page, 'Open λ 0.01 as a run').click();
  expect(await finished(page)).toBe(points.find(({ lambda }) => lambda === 0.01).fingerprint);
});

test('the page exports the command’s files, and its tables', async () => {
  const page = await open('workers');
  await finished(page);
  await page.locator('#tab-learned').click();
  await page.locator('.zeros').waitFor();
  await page.locator('#tab-export').click();
  let result;
  for (const [label, name] of Object.entries({ JSON: 'm.json', ONNX: 'm.onnx', 'NumPy script': 'm.py' })) {
    result = await command('train', 'iris', '--export', file(name));
    expect(await save(page, label)).toEqual(await readFile(file(name)));
  }
  const lastOf = async (label) => {
    const rows = parseCsv(String(await save(page, label)));
    return Number(rows.at(-1)[rows[0].indexOf('testAccuracy')]);
  };
  expect(await lastOf('Results')).toBe(result.testAccuracy);
  expect(await lastOf('Curves')).toBe(result.testAccuracy);
  expect(await control(page, 'Chart to save').innerText()).toMatch(/Accuracy against epoch/);

  // What was worked out for one run is not offered as the next one's.
  const charts = () => control(page, 'Chart to save').innerText();
  expect(await charts()).toContain('What it learned: ');
  await page.locator('.predictor input').first().setInputFiles(IRIS);
  await button(page, 'Save 150 predictions').waitFor();
  await control(page, 'Data set').selectOption('wine');
  await page.getByText('The run has changed.').waitFor();
  await finished(page);
  expect(await button(page, 'Save 150 predictions').count()).toBe(0);
  expect(await charts()).not.toContain('What it learned: ');
  await control(page, 'Strength λ, on a log scale').press('End');
  await button(page, 'JSON').click();
  await page.getByText('There is no model to export').waitFor();
  await control(page, 'Data set').selectOption('mnist');
  await page.getByText('There is no model to export').waitFor({ state: 'detached' });
  await eventually(async () => (await button(page, 'Run').boundingBox()).y).toBeGreaterThan(0);
});

test('a chart exports as a picture and as its points, and a search as the model that it picked', async () => {
  const page = await open('workers', fragmentFor({ ...SMALL, task: 'prune' }));
  await button(page, 'Take it away').click();
  const { search } = await command('prune', 'iris', ...SMALL_FLAGS, '--export', file('small.json'));
  expect(await save(page, 'JSON')).toEqual(await readFile(file('small.json')));

  await control(page, 'Chart to save').selectOption(
    'Smallest network: Held-out accuracy against surviving neurons',
  );
  const [, ...rows] = parseCsv(String(await save(page, 'CSV')));
  expect(rows.map((row) => Number(row[2]))).toEqual(search.points.map((point) => point.testAccuracy));
  const picture = await save(page, 'PNG');
  expect(String(picture.subarray(1, 4))).toBe('PNG');
  const drawn = await page.evaluateHandle(
    async (bytes) => {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
      canvas.getContext('2d').drawImage(bitmap, 0, 0);
      return canvas;
    },
    [...picture],
  );
  expect((await colours(drawn)).green).toBeGreaterThan(2000);
});

test('the page loads a model, predicts on a dropped table, and refuses a damaged model', async () => {
  const model = 'tests/web/fixtures/iris-model-v1.json';
  const page = await open('workers', fragmentFor({ data: 'wine' }));
  await page.locator('#tab-export').click();
  const picker = page.locator('.predictor input[accept=".json"]');
  await picker.setInputFiles(file('cut.json', (await readFile(model)).subarray(0, 900)));
  expect(await textOf(page, '.predictor [role="alert"]')).toMatch(/damaged/);

  await picker.setInputFiles(model);
  expect(await textOf(page, '.predictor .model-facts')).toContain('4-2-3');
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'new.csv'));
      return transfer;
    },
    await readFile(IRIS, 'utf8'),
  );
  await page.locator('.predictor').dispatchEvent('drop', { dataTransfer });
  expect(String(await save(page, 'Save 150 predictions'))).toBe(prunelab('predict', model, IRIS).stdout);
  expect((await specOf(page)).data).toBe('wine');
});

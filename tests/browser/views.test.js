import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { command, eventually, fragmentFor, MODES, useBrowser } from './harness.js';
import {
  button,
  colours,
  control,
  finished,
  resultTable,
  scrubber,
  survivors,
  tableOf,
  textOf,
  type,
} from './page.js';

const { open, newPage, siteUrl } = useBrowser();

const CHARTS = ['Neuron norms', 'Accuracy', 'Pruned neurons', 'Cost', 'Pruned weights'];
const chart = (page, title) => page.getByRole('img', { name: `${title} against epoch` });
const edges = (page) => colours(page.locator('.diagram canvas'));

test('the sentence, the table and the network agree with the command', async () => {
  const expected = await command('train', 'iris');
  const page = await open('workers');
  expect(await finished(page)).toBe(expected.fingerprint);
  const accuracy = `${(expected.testAccuracy * 100).toFixed(1)}%`;
  expect(await textOf(page, '.sentence')).toBe(
    `15 → ${Number(expected.survivingNeurons.toFixed(1))} neurons, ${accuracy} on held-out data`,
  );

  const table = await resultTable(page);
  expect(Object.keys(table).join()).toBe('Mean,Before refit,Fold 1,Fold 2,Fold 3,Fold 4,Fold 5');
  expect(table.Mean['Held-out accuracy']).toBe(accuracy);
  expect(table.Mean['Gradient norm'] / expected.gradientNorm).toBeCloseTo(1, 1);
  expect(Number(table['Before refit']['Training cost'])).toBeGreaterThan(Number(table.Mean['Training cost']));

  const drawings = new Set();
  for (const fold of [1, 2, 3, 4, 5]) {
    await control(page, 'Fold on show').selectOption(`Fold ${fold} of 5`);
    await eventually(() => survivors(page)).toBe(Number(table[`Fold ${fold}`]['Surviving neurons']));
    drawings.add(await page.locator('.hidden.layer').innerHTML());
  }
  expect(drawings.size).toBe(5);
  expect((await page.locator('.diagram .name').allTextContents()).join()).toBe(
    'sepal length,sepal width,petal length,petal width,setosa,versicolor,virginica',
  );
});

describe.each(MODES)('on %s', (mode) => {
  test('a first visit transfers under 300 KB gzipped', async () => {
    const page = await newPage();
    const urls = new Set();
    page.context().on('request', (request) => request.url().startsWith('http') && urls.add(request.url()));
    await page.goto(siteUrl(mode));
    await finished(page);
    let bytes = 0;
    for (const url of urls) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
    expect([...urls].join()).toContain('.wasm');
    expect(bytes).toBeLessThan(300_000);
  });
});

test('the charts draw their curves up to the frame on show, and the network has weights of both signs', async () => {
  const page = await open('workers');
  await finished(page);
  const curve = async (title) => (await colours(chart(page, title))).green;
  for (const title of CHARTS) await eventually(() => curve(title)).toBeGreaterThan(500);
  await eventually(async () =>
    Math.min((await edges(page)).blue, (await edges(page)).orange),
  ).toBeGreaterThan(200);
  await scrubber(page).fill('0');
  for (const title of CHARTS) await eventually(() => curve(title)).toBeLessThan(100);
  expect(await textOf(page, 'pl-chart:has-text("Pruned neurons") .legend')).toContain('0 of 15');
  expect(await textOf(page, 'pl-chart:has-text("Neuron norms") .legend')).toMatch(/Surviving 15\s+Pruned 0/);
});

test('the network is drawn with no hidden layer, with many, and with wide ones', async () => {
  const page = await open('workers', fragmentFor({ hidden: 'none', epochs: 20 }));
  await finished(page);
  expect(await textOf(page, '.sentence')).toMatch(/^No hidden layer, /);
  await eventually(() => page.locator('.layer').count()).toBe(2);
  await eventually(async () => (await edges(page)).blue).toBeGreaterThan(100);

  await type(page, 'Hidden layers', '3,3,3,3,3,3,3,3');
  await eventually(() => page.locator('.neuron').count()).toBe(24);

  await control(page, 'Data set').selectOption('Digits');
  await type(page, 'Epochs', '1');
  await type(page, 'Hidden layers', '600,300');
  await finished(page);
  expect(await page.locator('.strip').count()).toBe(3);
  expect(await page.locator('.diagram svg *').count()).toBeLessThan(300);
  await eventually(async () => (await edges(page)).blue).toBeGreaterThan(100);
  await scrubber(page).fill('0');
  expect(await textOf(page, 'pl-network .legend')).toContain('Too many weights to draw');
});

test('the first screen of a laptop holds the controls, the network, two charts and the sentence', async () => {
  const { link } = await command('train', 'iris');
  const page = await open('workers', new URL(link).hash);
  await page.locator('.verdict').waitFor();
  const parts = [page.locator('.sentence'), page.locator('pl-network'), control(page, 'Seed')];
  for (const part of [
    ...parts,
    chart(page, 'Pruned neurons'),
    chart(page, 'Accuracy'),
    page.locator('.drawer-tabs'),
  ]) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThanOrEqual(768);
  }
  expect(await textOf(page, 'footer')).toMatch(/Iris R\. A\. Fisher[\s\S]*CC BY 4\.0/);
});

test('a 360 px phone needs no sideways scrolling, and the page follows the colour scheme', async () => {
  const page = await open('workers', fragmentFor({ data: 'breast-cancer', epochs: 20 }), {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
  });
  await finished(page);
  await page.getByText('More settings').click();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const brightness = async () => Number((await background()).match(/\d+/)[0]);
  expect(await brightness()).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await brightness()).toBeLessThan(50);
});

test('every chart has a table for screen readers, and the norms’ table agrees with the result', async () => {
  const page = await open('workers');
  await finished(page);
  const { Mean, 'Fold 1': fold } = await resultTable(page);
  const lastRow = async (title) => (await tableOf(page, title))['1,300'];
  await eventually(async () => (await lastRow('Accuracy'))?.['Held out']).toBe(Mean['Held-out accuracy']);
  await eventually(async () => (await lastRow('Cost'))?.Training).toBe(Mean['Training cost']);
  for (const title of ['Pruned neurons', 'Pruned weights']) {
    await eventually(async () => (await lastRow(title))?.Mean).toBe(Mean[title]);
  }
  const alive = async () =>
    Object.values((await lastRow('Neuron norms')) ?? {}).filter((norm) => norm > 0.00099);
  await eventually(alive).toHaveLength(Number(fold['Surviving neurons']));
});

test('the first screen explains regression, unbalanced data, a run set in steps, and a size search', async () => {
  const page = await open(
    'workers',
    fragmentFor({ data: 'breast-cancer', batchSize: 100, steps: 60, refitEpochs: 0 }),
  );
  await finished(page);
  // 357 of the 569 tumours are benign.
  expect(await textOf(page, '.activity')).toMatch(
    /commonest class alone scores 62\.7%; balanced accuracy is \d/,
  );
  expect(await textOf(page, '.epoch')).toBe('Step 60 of 60');

  const { testAccuracy, testRmse } = await command('train', 'plane', '--epochs', '100');
  await page.goto(siteUrl('workers') + fragmentFor({ data: 'plane', epochs: 100 }));
  await eventually(() => textOf(page, '.sentence')).toContain(`R² ${testAccuracy.toFixed(3)} on held-out`);
  expect(await textOf(page, '.activity')).toContain(`RMSE ${testRmse.toPrecision(3)}`);
  expect((await resultTable(page)).Mean['Held-out R²']).toBe(testAccuracy.toFixed(3));
  expect(await page.locator('.classes .terminal').count()).toBe(1);

  await page.goto(siteUrl('workers') + fragmentFor({ task: 'prune', hidden: 4, folds: 2, epochs: 200 }));
  await eventually(() => textOf(page, '.sentence')).toMatch(/^4 → .* on held-out data, nested$/);
  expect(await textOf(page, '.activity')).toMatch(
    /The views stop at the size picked, \d neurons?, before its refit/,
  );
  await button(page, 'Resume').click();
  await eventually(() => textOf(page, '.epoch')).toBe('Epoch 200 of 200');
  await button(page, 'Leave the search').click();
  await eventually(() => textOf(page, '.sentence')).toMatch(/on held-out data$/);
  expect(await textOf(page, '.activity')).not.toContain('commonest');
});

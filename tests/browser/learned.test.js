import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { LESSONS } from '../../web/ui/lessons/lessons.ts';
import { DRAWN_DIGITS } from '../web/fixtures/drawn-digits.js';
import { command, eventually, fragmentFor, useBrowser } from './harness.js';
import { button, colours, control, finished, textOf } from './page.js';

const { open } = useBrowser();
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: 'dark' };

async function openLearned(choices, options) {
  const page = await open('workers', fragmentFor(choices), options);
  await finished(page);
  await button(page, 'What it learned').click();
  await page.locator('.predicted').waitFor();
  return page;
}

/** A table's body, without the headings of its rows. */
const cellsOf = (page, name) =>
  page
    .getByRole('table', { name, exact: true })
    .evaluate(({ tBodies }) =>
      [...tBodies[0].rows].map((row) => [...row.cells].slice(1).map((cell) => cell.textContent.trim())),
    );
const mapOf = (page, where = '#drawer-learned') =>
  cellsOf(page.locator(where), 'The answer across the decision map');
const corners = (rows) => [rows[0][0], rows[0][4], rows[4][0], rows[4][4]].join('');
const predicted = (page) => textOf(page, '.predicted b');
const percent = (share) => `${(share * 100).toFixed(1)}%`;

async function expectAccessible(page, selector) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate((part) => window.axe.run(part), selector);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

test('choosing XOR shows its quadrants on the first screen, and every view follows the frame and the fold', async () => {
  const page = await open('workers');
  await finished(page);
  await control(page, 'Data set').selectOption('xor');
  await eventually(async () => corners(await mapOf(page, '.stage-map'))).toBe('ABBA');
  const { fingerprint, perFold } = await command('train', 'xor');
  await eventually(() => finished(page)).toBe(fingerprint);
  for (const layer of ['.map-field', '.map-points']) {
    await eventually(async () => (await colours(page.locator(layer))).orange).toBeGreaterThan(3000);
    expect((await colours(page.locator(layer))).blue).toBeGreaterThan(3000);
  }
  for (const part of ['.map-layers', 'pl-chart:has-text("Pruned neurons")', '.drawer-tabs']) {
    const { y, height } = await page.locator(part).boundingBox();
    expect(y + height).toBeLessThanOrEqual(768);
  }
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await button(page, 'What it learned').click();
  const living = page.locator('.tile:not([data-pruned])');
  const worst = perFold.reduce((a, b) => (b.testAccuracy < a.testAccuracy ? b : a));
  await control(page, 'Fold on show').selectOption({ index: worst.fold - 1 });
  await eventually(() => textOf(page, 'pl-held-out b')).toBe(percent(worst.testAccuracy));
  await eventually(() => living.count()).toBe(worst.survivingNeurons);
  const [[a, notB], [notA, b]] = (await cellsOf(page, 'Confusion matrix')).map((row) => row.map(Number));
  expect([a + notB, notA + b, (a + b) / 80]).toEqual([40, 40, expect.closeTo(worst.testAccuracy)]);
  expect(await textOf(page, '.zeros b')).toBe(`${5 * worst.prunedNeurons} of 62`);
  await eventually(async () => (await colours(living.first().locator('canvas'))).blue).toBeGreaterThan(0);
  await expectAccessible(page, '#drawer-learned, .stage-map, pl-toy-controls');

  await control(page, 'Moment of these views').press('Home');
  await eventually(() => living.count()).toBe(12);
  await eventually(async () => corners(await mapOf(page))).not.toBe('ABBA');
  expect(await textOf(page, '.zeros b')).toBe('0 of 62');
});

test('the noise and the derived inputs retrain to the command’s bits, and reach the map', async () => {
  const page = await open('workers', fragmentFor({ data: 'xor', hidden: [] }));
  await control(page, 'Product input').check();
  await control(page, 'Point noise').press('ArrowRight');
  const flags = ['--hidden', 'none', '--product-input', 'true', '--noise', '0.01'];
  await eventually(() => finished(page)).toBe((await command('train', 'xor', ...flags)).fingerprint);
  await eventually(async () => corners(await mapOf(page, '.stage-map'))).toBe('ABBA');
});

test('iris has a map on components or on two inputs, and answers for a typed flower', async () => {
  const page = await openLearned({});
  expect(await textOf(page, '.map-axis.across b')).toBe('Principal component 1');
  expect(new Set((await mapOf(page)).flat()).size).toBe(3);
  await control(page, 'Plane of the map').selectOption('Two inputs');
  await control(page, 'Across').selectOption({ index: 2 });
  await control(page, 'Up').selectOption({ index: 3 });
  await eventually(async () => corners(await mapOf(page))).toMatch(/virginica.*setosa/i);
  expect(await textOf(page, '.map-axis.up b')).toMatch(/petal.width/i);

  const cells = page.locator('.row-fields input');
  for (const [species, flower] of Object.entries({ virginica: [7, 3, 6, 2.3], setosa: [5, 3.5, 1.4, 0.2] })) {
    for (const [at, value] of flower.entries()) await cells.nth(at).fill(String(value));
    await eventually(() => predicted(page)).toContain(species);
  }
  await cells.first().fill('five');
  expect(await textOf(page, '.cell-error')).toMatch(/Give a number/);
  expect(await page.locator('.predicted').count()).toBe(0);
});

test('a regression is drawn as predicted against actual, on a phone in the dark', async () => {
  const page = await openLearned({ data: 'plane' }, PHONE);
  await eventually(async () => (await colours(page.locator('pl-held-out canvas'))).green).toBeGreaterThan(
    200,
  );
  await control(page, 'x').fill('4');
  await control(page, 'y').fill('2');
  await eventually(async () => Number(await predicted(page))).toBeCloseTo((4 + 2) / 12, 1);
  await expectAccessible(page, '#drawer-learned');
});

test('a digit can be drawn by mouse, by touch and by keys, and neurons show their weights', async () => {
  const page = await openLearned({ data: 'digits', epochs: 150, folds: 1 }, PHONE);
  await eventually(() => page.locator('.tile:not([data-pruned]) canvas').first().getAttribute('width')).toBe(
    '8',
  );
  const pad = page.getByRole('application', { name: 'Drawing pad' });
  const placesOf = async (digit) => {
    await button(page, 'Clear').click();
    await pad.scrollIntoViewIfNeeded();
    const { x, y, width } = await pad.boundingBox();
    return DRAWN_DIGITS[digit][0].map(([across, down]) => ({
      x: x + (across * width) / 100,
      y: y + (down * width) / 100,
    }));
  };

  for (const [at, { x, y }] of (await placesOf(3)).entries()) {
    await page.mouse.move(x, y);
    if (at === 0) await page.mouse.down();
  }
  await page.mouse.up();
  await eventually(() => predicted(page)).toBe('3');

  const device = await page.context().newCDPSession(page);
  for (const [at, place] of (await placesOf(6)).entries()) {
    await device.send('Input.dispatchTouchEvent', {
      type: at ? 'touchMove' : 'touchStart',
      touchPoints: [place],
    });
  }
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await eventually(() => predicted(page)).toBe('6');

  await button(page, 'Clear').press('Enter');
  const keys = { u: 'ArrowUp', d: 'ArrowDown', l: 'ArrowLeft', r: 'ArrowRight', _: 'Space' };
  for (const key of 'uuuu_rrrrddddddlllluuuuuu') await pad.press(keys[key]);
  await eventually(() => predicted(page)).toBe('0');
  await expectAccessible(page, '#drawer-learned');
});

test('a network too large to record says that it has its last frame only', async () => {
  const page = await openLearned({ data: 'iris', hidden: [100, 100], epochs: 20, folds: 1 });
  expect(await page.locator('.tile').count()).toBeLessThanOrEqual(72);
  await control(page, 'Moment of these views').press('Home');
  expect(await textOf(page, '.scene-missing')).toMatch(/last frame only/);
});

test('every lesson opens its run in the playground, and sets its runs side by side', async () => {
  const page = await open('workers', '', PHONE);
  await button(page, 'Lessons').click();
  for (const { title, runs, picture } of LESSONS.toReversed()) {
    await button(page, title).click();
    await finished(page);
    expect(page.url().replace(/.*&sum=\w+|&result=.*/g, '')).toBe(
      fragmentFor(runs[0].choices).replace(/.*&sum=\w+/, ''),
    );
    await page.locator(`.lesson ${picture === 'map' ? '.map-legend' : 'pl-plot'}`).waitFor();
  }
  await page.locator('.lesson .map').scrollIntoViewIfNeeded();
  await page.locator('.lesson').getByText('Label made wrong').waitFor();
  await button(page, 'Group Lasso').click();
  const neurons = async () =>
    (await cellsOf(page, 'The lesson’s runs')).map(([cell]) => Number.parseInt(cell, 10));
  await eventually(neurons).toEqual([32, 1, Number.NaN]);
  await expectAccessible(page, '#drawer-lessons');
});

test('a table of 40 classes lists its mistakes, and its categories are chosen by name', async () => {
  const lines = Array.from(
    { length: 400 },
    (_, row) => `${row % 40}.${row % 7},${row % 3 ? 'red' : '<b>blue'},kind ${row % 40}`,
  );
  const buffer = Buffer.from(['size,colour,kind', ...lines].join('\n'));
  const page = await open('workers');
  await button(page, 'Your data').click();
  await page.locator('#table-file').setInputFiles({ name: 'kinds.csv', mimeType: 'text/csv', buffer });
  await page.locator('.table-summary').waitFor();
  await page.locator('#epochs').fill('10');
  await page.locator('#epochs').press('Enter');
  await button(page, 'What it learned').click();
  await eventually(async () => (await cellsOf(page, 'Commonest mistakes')).length).toBe(10);
  expect(await textOf(page, '.map-legend')).toContain('and 28 more');
  expect(await page.locator('.row-fields option').allTextContents()).toEqual(['<b>blue', 'red', '(missing)']);

  await control(page, 'Data set').selectOption('iris');
  await eventually(() => textOf(page, '.followed-list')).toContain('Hidden layers');
  expect(await textOf(page, '.followed-list')).not.toMatch(/hash|Target/);
  await page.evaluate(() => scrollTo(0, 0));
  await page.goBack();
  await eventually(() => control(page, 'Hidden layers').inputValue()).toBe('160');
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { fixture, idx, times, workbook, write } from '../web/data/support.js';
import { command, eventually, useBrowser } from './harness.js';
import { addressOf, button, control, finished, textOf } from './page.js';

const { open, newPage, siteUrl, courseUrl } = useBrowser();

const CLEAN = fileURLToPath(new URL('../web/fixtures/inputs/clean.csv', import.meta.url));
const clean = await command('train', CLEAN);
const fragmentOf = (link) => new URL(link).hash;

const file = (name, contents = fixture(name)) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(contents),
});
const pick = (page, ...files) => page.locator('#table-file').setInputFiles(files);
const alertOf = (page) => page.locator('pl-table [role="alert"]').innerText();

async function openDrawer(mode = 'workers') {
  const page = await open(mode);
  await finished(page);
  await button(page, 'Your data').click();
  return page;
}

/** Waits until the drawer describes its data so, and gives the run's fingerprint. */
async function trained(page, summary) {
  await page.locator('.table-summary', { hasText: summary }).waitFor();
  return finished(page);
}

function drop(page, name, contents) {
  return page.locator('h1').evaluate(
    (heading, [name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      heading.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, [...contents]],
  );
}

/** Serves clean.csv on loopback to any site, or never ends its answer. */
async function serve() {
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    response.writeHead(200, { 'Access-Control-Allow-Origin': '*' }).write(fixture('clean.csv'));
    if (url !== '/endless.csv') response.end();
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => server.close().closeAllConnections());
  return { asked, origin: `http://127.0.0.1:${server.address().port}` };
}

test('a dropped file gives the command’s result, and comes back after a reload until it is forgotten', async () => {
  const page = await open('threads');
  await finished(page);
  await drop(page, 'trees.csv', fixture('clean.csv'));
  expect(await trained(page, '30 rows, 2 inputs, 3 classes')).toBe(clean.fingerprint);
  const link = await addressOf(page);
  expect(link).toContain('data=trees.csv');
  expect(link).not.toMatch(/height|oak/);
  expect((await command('replay', link, '--data', CLEAN)).verdict.kind).toBe('match');

  await button(page, 'Forget it').waitFor();
  await page.reload();
  expect(await finished(page)).toBe(clean.fingerprint);
  await button(page, 'Your data').click();
  await button(page, 'Forget it').click();
  await button(page, 'Forget it').waitFor({ state: 'detached' });
  await page.reload();
  expect(await textOf(page, '.file-request')).toMatch(/needs "trees.csv"/);
});

test('a link asks for its file, refuses other data, and replays on any copy', async () => {
  const page = await open('workers', fragmentOf(clean.link));
  await page.locator('.file-request').waitFor();
  await pick(page, file('missing-label.csv'));
  expect(await alertOf(page)).toMatch(/different data/);
  await pick(page, file('row-numbers.csv', fixture('title-and-empty-rows.csv')));
  expect(await finished(page)).toBe(clean.fingerprint);
  await page.getByText('Reproduced exactly').first().waitFor();
});

test('a failed load leaves the run as it was, and a role can mend it', async () => {
  const page = await openDrawer();
  const before = [await finished(page), await addressOf(page)];
  await pick(page, file('extra-cell.csv'));
  expect(await alertOf(page)).toMatch(/Line 14 has 4 cells/);
  await pick(page, file('bomb.gz', gzipSync(Buffer.alloc(2.6e8), { level: 1 })));
  await eventually(() => alertOf(page)).toMatch(/unpacks to more than 250 MB/);
  await pick(page, file('typo-in-number.csv'));
  await eventually(() => alertOf(page)).toMatch(/Line 8, column height/);
  expect([await finished(page), await addressOf(page)]).toEqual(before);

  await control(page, 'Role of height').selectOption('Left out');
  await trained(page, '30 rows, 1 input,');
  expect(await addressOf(page)).toContain('ignore=1');
});

test('roles and types change the run as the command’s flags do, and Back undoes them', async () => {
  const page = await openDrawer();
  await pick(page, file('clean.csv'));
  await trained(page, 'The target is tree');
  await control(page, 'Role of height').selectOption('Target');
  const regression = await command('train', CLEAN, '--target', 'height');
  expect(await trained(page, 'a continuous target')).toBe(regression.fingerprint);
  expect(await textOf(page, '.table-outcome')).toMatch(/R² .* RMSE/);
  await page.goBack();
  expect(await trained(page, 'The target is tree')).toBe(clean.fingerprint);
  expect(await control(page, 'Role of height').inputValue()).toBe('input');
  await control(page, 'Type of height').selectOption('Category');
  await trained(page, 'from 2 columns');
  expect(await addressOf(page)).toContain('categories=1%2C3');
});

test('pasted cells train at once, and markup in them stays text', async () => {
  const page = await openDrawer();
  await page.locator('h1').evaluate(
    (heading, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      heading.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    String(fixture('markup-in-names.csv')).replaceAll(',', '\t'),
  );
  await trained(page, '30 rows');
  expect(await textOf(page, 'pl-table-preview')).toMatch(/<b>height<\/b>.*<img src=x>/s);
  expect(await page.locator('main img[src="x"], pl-table-preview b').count()).toBe(0);
});

test('the halves of an IDX pair can be given one after the other', async () => {
  const page = await openDrawer();
  await pick(
    page,
    file(
      'labels',
      idx(
        [20],
        times(20, (at) => at % 2),
      ),
    ),
  );
  expect(await alertOf(page)).toMatch(/one half of an IDX pair/);
  await pick(
    page,
    file(
      'images.gz',
      gzipSync(
        idx(
          [20, 8, 8],
          times(1280, (at) => (at * at) % 251),
        ),
      ),
    ),
  );
  await trained(page, '20 rows, 64 inputs, 2 classes');
  expect(await addressOf(page)).toContain('data=images.gz&labels=labels');
});

test('a URL is fetched only on a click, can be cancelled, and is not told to a framing page', async () => {
  // The test site's content policy allows no other host.
  const page = await newPage({ bypassCSP: true });
  const { asked, origin } = await serve();
  const { link } = await command('train', `${origin}/trees.csv?key=secret`);
  await page.goto(courseUrl({ src: siteUrl('workers') + fragmentOf(link) }));
  const frame = page.frames()[1];
  await frame.getByText(`Run first fetches the data from ${origin}/trees.csv?key=secret`).waitFor();
  expect(asked).toHaveLength(1);

  await button(frame, 'Your data').click();
  await control(frame, 'An address').fill(`${origin}/endless.csv`);
  await button(frame, 'Fetch').click();
  await button(frame, 'Cancel').click();
  await button(frame, 'Run').click();
  expect(await finished(frame)).toBe(clean.fingerprint);
  await eventually(() => page.evaluate(() => heard.length)).toBe(1);
  expect(JSON.stringify(await page.evaluate(() => heard))).not.toMatch(/secret|127\.0|height|oak|2\.47/);
});

test('a workbook loads in a sandboxed frame, which has no storage', async () => {
  const page = await newPage();
  await page.goto(courseUrl({ src: siteUrl('workers'), sandbox: 'allow-scripts' }));
  const frame = page.frames()[1];
  await finished(frame);
  const lines = String(fixture('clean.csv')).trim().split('\n');
  await drop(
    frame,
    'trees.xlsx',
    workbook([lines.map((line) => line.split(',').map((cell) => Number(cell) || cell))]),
  );
  expect(await trained(frame, '30 rows')).toBe(clean.fingerprint);

  await control(frame, 'Cells from a spreadsheet').fill(write(times(12, (at) => [at / 8, 'ab'[at % 2]])));
  await button(frame, 'Read').click();
  await trained(frame, '12 rows');
});

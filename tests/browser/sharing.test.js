import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { decodeLink, encodeFragment } from '../../web/spec/link.ts';
import { library } from '../web/built.js';
import { fixture, times, write } from '../web/data/support.js';
import { command, eventually, fragmentFor, useBrowser } from './harness.js';
import { addressOf, button, control, finished, statusOf, tableOf, textOf, type } from './page.js';

const { open, newPage, siteUrl } = useBrowser();

const fragmentOf = (link) => new URL(link).hash;
const sharedLink = (page) => control(page, 'Link to share').inputValue();

async function give(page, name, contents) {
  if (!(await page.locator('#table-file').count())) await button(page, 'Your data').click();
  await page
    .locator('#table-file')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
}

async function withTable(name, contents, page) {
  await finished(page);
  await give(page, name, contents);
  await page.locator('pl-table h2', { hasText: name }).waitFor();
  return finished(page);
}

test('a table goes into a link only by choice, never into the address bar, and stays with that link', async () => {
  const page = await open('workers');
  const fingerprint = await withTable('trees.csv', fixture('names-column.csv'), page);
  await button(page, 'Share').click();
  expect(await sharedLink(page)).not.toContain('table=');
  await control(page, 'Put my table in the link').check();
  await eventually(() => sharedLink(page)).toContain('table=');
  const link = await sharedLink(page);
  await button(page, 'Close').click();
  await type(page, 'Seed', '2');
  await finished(page);
  await button(page, 'Share').click();
  for (const plain of [await addressOf(page), await sharedLink(page)]) expect(plain).not.toContain('table=');

  const other = await open('threads', fragmentOf(link));
  expect(await textOf(other, '.verdict')).toBe(`Reproduced exactly: fingerprint ${fingerprint}.`);
  await button(other, 'Your data').click();
  await control(other, 'Role of height').selectOption('Left out');
  await other.locator('.table-summary', { hasText: '1 input' }).waitFor();
  const changed = await finished(other);
  const unpacked = async () =>
    String(gunzipSync(Buffer.from(decodeLink(await addressOf(other)).table, 'base64url')));
  expect(await unpacked()).toContain('?\t?\t42.1\toak');
  expect(await button(other, 'Forget it').count()).toBe(0);
  await other.reload();
  expect(await finished(other)).toBe(changed);
  expect((await command('replay', await addressOf(other))).fingerprint).toBe(changed);

  await withTable('trees.csv', fixture('category-input.csv'), other);
  await eventually(() => addressOf(other)).not.toContain('table=');
});

test('a table too large for a link says so, and its run file opens elsewhere and survives a reload', async () => {
  const page = await open('workers', fragmentFor({ epochs: 20 }));
  const table = write(times(3000, (at) => [Math.sin(at), Math.sin(at) > 0 ? 'up' : 'down']));
  const fingerprint = await withTable('waves.csv', table, page);
  await button(page, 'Share').click();
  await control(page, 'Put my table in the link').click();
  expect(await textOf(page, 'dialog [role="alert"]')).toMatch(/too large for a link/);
  expect(await control(page, 'Put my table in the link').isChecked()).toBe(false);
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Save a run file').click()]);
  expect(saved.suggestedFilename()).toBe('waves-run.json');
  expect((await command('replay', await saved.path())).fingerprint).toBe(fingerprint);

  const other = await open('workers');
  await finished(other);
  const text = readFileSync(await saved.path(), 'utf8');
  await give(other, 'cut.json', text.slice(0, -99));
  expect(await textOf(other, 'pl-table [role="alert"]')).toMatch(/run file is damaged/);
  await give(other, 'waves-run.json', text);
  expect(await textOf(other, '.verdict')).toBe(`Reproduced exactly: fingerprint ${fingerprint}.`);
  expect(await addressOf(other)).not.toContain('table=');
  await button(other, 'Forget it').waitFor();
  await other.reload();
  expect(await finished(other)).toBe(fingerprint);
});

test('a run file does not displace the user’s fuller copy, and another copy of the data serves a link', async () => {
  const page = await open('workers');
  const whole = await withTable('trees.csv', fixture('clean.csv'), page);
  const plain = await addressOf(page);
  await control(page, 'Role of height').selectOption('Left out');
  await page.locator('.table-summary', { hasText: '1 input' }).waitFor();
  await finished(page);
  await give(page, 'run.json', await library.runFile(await addressOf(page), { data: fixture('clean.csv') }));
  await page.locator('.verdict').waitFor();
  await page.reload();
  await finished(page);
  await button(page, 'Your data').click();
  await control(page, 'Role of height').selectOption('Input');
  await page.locator('.table-summary', { hasText: '2 inputs' }).waitFor();
  expect(await finished(page)).toBe(whole);

  const other = await open('workers');
  await give(other, 'link.txt', `${plain}\n`);
  await other.locator('.file-request').waitFor();
  await give(other, 'Bäume.csv', fixture('semicolons-decimal-commas.csv'));
  expect(await textOf(other, '.verdict')).toContain(`Reproduced exactly: fingerprint ${whole}`);
});

test('two tabs each find their own table after a reload, though both have one name', async () => {
  const first = await open('workers');
  const second = await first.context().newPage();
  await second.goto(siteUrl('workers'));
  const fingerprints = [];
  for (const [page, name] of [
    [first, 'clean.csv'],
    [second, 'category-input.csv'],
  ]) {
    fingerprints.push(await withTable('mine.csv', fixture(name), page));
    await button(page, 'Forget it').waitFor();
  }
  for (const [at, page] of [first, second].entries()) {
    await page.reload();
    expect(await finished(page)).toBe(fingerprints[at]);
  }
  expect(fingerprints[0]).not.toBe(fingerprints[1]);
});

test('a comparison is in the link, and replays in the page and in the command', async () => {
  const page = await open('workers');
  await finished(page);
  await button(page, 'Compare').click();
  await button(page, 'Compare the regularizers').click();
  await button(page, 'Unpin run D').waitFor();
  await button(page, 'Unpin run B').click();
  const link = await addressOf(page);
  expect((await command('replay', link)).pinned).toHaveLength(3);

  const other = await open('threads', fragmentOf(link));
  expect(await textOf(other, 'pl-compare .verdict')).toBe('Reproduced exactly: pinned runs A, C, D.');
  expect(await tableOf(other, 'Outcome')).toEqual(await tableOf(page, 'Outcome'));
  expect(fragmentOf(await addressOf(other))).toBe(fragmentOf(link));
  await button(other, 'Clear the pins').click();
  expect(decodeLink(await addressOf(other)).pins).toBeUndefined();
  await other.goBack();
  await button(other, 'Unpin run D').waitFor();
  expect(await tableOf(other, 'Outcome')).toEqual(await tableOf(page, 'Outcome'));

  await control(other, 'Data set').selectOption('Wine');
  await other.getByText('this run’s link leaves them out').waitFor();
  await button(other, 'Share').click();
  expect(await textOf(other, 'pl-share')).toMatch(/pinned runs .* are not shared/);
});

test('a link that is pasted on the page opens, and one copied too early says so', async () => {
  const page = await open('workers', fragmentFor({ data: 'mnist' }), { permissions: ['clipboard-write'] });
  await button(page, 'Copy link').click();
  await eventually(() => textOf(page, '.masthead .copy-report')).toMatch(/^Copied, with no fingerprint/);
  const { link, fingerprint } = await library.train({ data: 'zoo' });
  await page.locator('h1').evaluate((heading, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    heading.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, link);
  expect(await textOf(page, '.verdict')).toContain(`Reproduced exactly: fingerprint ${fingerprint}`);
  expect((await page.locator('.verdict').boundingBox()).y).toBeGreaterThan(0);
});

test('heavy pins wait for a click, and a pin that differs is named', async () => {
  const run = decodeLink((await command('train', 'iris')).link);
  const pin = (change) =>
    encodeFragment({ ...run, pins: [{ ...run, slot: 1, spec: { ...run.spec, ...change } }] });
  const page = await open('workers', pin({ epochs: 1e6 }));
  await finished(page);
  await page.getByRole('button', { name: 'Replay the pinned runs' }).click();
  await button(page, 'Stop').click();

  await page.goto(siteUrl('workers') + pin({ seed: 2 }));
  expect(await textOf(page, 'pl-compare .verdict')).toMatch(/^Pinned run B: Not reproduced/);
});

test('a link cannot start a large network, or a run that only its table makes long', async () => {
  const data = Buffer.from(write(times(40_000, (at) => [at % 7, 'ab'[at % 2]])));
  const { spec } = await library.train({ data, epochs: 1, refitEpochs: 0, batchSize: 'full' });
  const table = gzipSync(data).toString('base64url');
  for (const fragment of [
    fragmentFor({ hidden: '2000,2000', epochs: 1, refitEpochs: 0 }),
    encodeFragment({ spec: { ...spec, epochs: 20_000 }, table }),
  ]) {
    const page = await open('workers', fragment);
    await page.getByText('This run waits for you').waitFor();
    expect(await statusOf(page)).toBe('waiting');
    await button(page, 'Run').click();
    await eventually(() => statusOf(page)).toMatch(/training|done/);
    await page.close();
  }
});

test('a small table on the page’s own host replays by itself, a large one waits, and a changed one says so', async () => {
  const url = `${siteUrl('workers')}trees.csv`;
  const { spec, link, fingerprint } = await library.train({ data: fixture('clean.csv') });
  const hosted = siteUrl('workers') + encodeFragment({ ...decodeLink(link), spec: { ...spec, data: url } });
  const visit = async (body) => {
    const page = await newPage();
    await page.route(url, (route) => route.fulfill({ body }));
    await page.goto(hosted);
    return page;
  };
  expect(await finished(await visit(fixture('clean.csv')))).toBe(fingerprint);
  expect(await textOf(await visit(fixture('missing-label.csv')), '.failure')).toMatch(/different data/);

  const page = await visit(`${fixture('clean.csv')}${`${' '.repeat(999)}\n`.repeat(2100)}`);
  await page.getByText('Run first fetches the data').waitFor();
  await button(page, 'Run').click();
  expect(await finished(page)).toBe(fingerprint);
});

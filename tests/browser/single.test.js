import { readFileSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { CATALOG } from '../../web/data/catalog.ts';
import { decodeLink } from '../../web/spec/link.ts';
import { LESSONS } from '../../web/ui/lessons/lessons.ts';
import { prunelab } from '../web/built.js';
import { madeTable, useFolder } from '../web/model/support.js';
import { command, eventually, fragmentFor, useBrowser } from './harness.js';
import { expectRun, withTwoCores } from './outcome.js';
import { addressOf, button, control, finished, textOf, type } from './page.js';
import { hostSite, OUR_HEADERS } from './servers.js';

const { newPage, open, openFramed } = useBrowser();
const file = useFolder();

const QUICK = ['--epochs', '50', '--folds', '2'];
const linkOn = (page) => control(page, 'Link to this run').inputValue();

const STAMP = '<script>const addedBy = "the host";</script>';

/** A page as a host sends it that adds a script of its own. */
const stamped = (page) => String(page).replace('</body>', `${STAMP}</body>`);

/** Gives the file's path, and what the button said before the click. */
async function save(page, name) {
  await button(page, 'Share').click();
  const promise = await textOf(page, 'pl-single-file');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.locator('pl-single-file button').click(),
  ]);
  await download.saveAs(file(name));
  await button(page, 'Close').click();
  return { path: file(name), promise, megabytes: Math.round(statSync(file(name)).size / 1e6) };
}

/** Opens a file with no network. `asked` lists all that it requests besides itself and its workers. */
async function fromDisk(path) {
  const page = await withTwoCores(await newPage({ offline: true }));
  const { href } = pathToFileURL(path);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(href);
  return { page, asked: () => asked.filter((url) => !url.startsWith(href) && !url.startsWith('blob:')) };
}

async function expectReproduced(page, expected) {
  await expectRun(page, expected, 'workers');
  expect(await textOf(page, '.verdict')).toMatch(/^Reproduced exactly/);
}

describe('a file made of a run on built-in data', () => {
  let expected;
  let saved;
  beforeAll(async () => {
    expected = await command('train', 'wine', ...QUICK);
  });

  async function wineFile() {
    if (saved) return saved;
    const site = await hostSite(OUR_HEADERS, (path, body) => (path === 'single.html' ? stamped(body) : body));
    const page = await newPage();
    await page.goto(site + new URL(expected.link).hash);
    await finished(page);
    saved = { site, ...(await save(page, 'wine.html')) };
    return saved;
  }

  test('is as large as it promised, carries its licences, and has nothing that its host added', async () => {
    const { path, promise, megabytes } = await wineFile();
    expect(promise).toContain(`About ${megabytes} MB.`);
    const text = readFileSync(path, 'utf8');
    expect(text).not.toContain(STAMP);
    const [, licences] = text.match(/id="prunelab-licences">(.*?)<\/script>/s);
    for (const name of [
      'The Prunelab authors',
      'CC BY 4.0',
      'Eigen',
      'musl',
      'chart.js',
      'read-excel-file',
    ]) {
      expect(licences).toContain(name);
    }
  });

  test('reproduces from disk, links to its site, keeps changes over a reload, and makes another', async () => {
    const { page, asked } = await fromDisk((await wineFile()).path);
    await expectReproduced(page, expected);
    expect(await linkOn(page)).toBe(saved.site + new URL(expected.link).hash);
    expect(await textOf(page, '.credits')).toContain(CATALOG.wine.creators);

    const changed = await command('train', 'wine', ...QUICK, '--seed', '2');
    await type(page, 'Seed', '2');
    await expectRun(page, changed, 'workers');
    await page.reload();
    await expectRun(page, changed, 'workers');

    const child = await save(page, 'child.html');
    expect(statSync(child.path).size).toBeCloseTo(statSync(saved.path).size, -2);
    const second = (await fromDisk(child.path)).page;
    await expectReproduced(second, changed);
    expect(await linkOn(second)).toBe(saved.site + new URL(changed.link).hash);
    expect(asked()).toEqual([]);
  });

  test('has every drawer, the lessons and the small data sets, and says that it lacks MNIST', async () => {
    const { page, asked } = await fromDisk((await wineFile()).path);
    await finished(page);
    for (const name of Object.keys(CATALOG).filter((name) => CATALOG[name].doi)) {
      await page.evaluate((hash) => location.replace(hash), fragmentFor({ data: name, epochs: 1, folds: 2 }));
      await page.getByText(`${CATALOG[name].summary} `).waitFor();
      await finished(page);
    }
    await button(page, 'Lessons').click();
    await button(page, LESSONS[0].title).click();
    await finished(page);
    for (const tab of await page.locator('.drawer-tabs button').all()) {
      await tab.click();
      await page.locator('pl-drawers > section:not([hidden]) button').first().waitFor();
    }
    expect(await page.getByRole('alert').allInnerTexts()).not.toContainEqual(expect.stringMatching(/\w/));

    await control(page, 'Data set').selectOption('mnist');
    await button(page, 'Run').click();
    await eventually(() => textOf(page, '.failure')).toMatch(/MNIST .* not in this copy of Prunelab/);
    expect(asked()).toEqual([]);
  });

  test('says so if its run is damaged', async () => {
    const text = readFileSync((await wineFile()).path, 'utf8');
    const { page } = await fromDisk(file('altered.html', text.replace('epochs=50', 'epochs=51')));
    expect(await page.getByRole('alert').textContent()).toMatch(/could not be opened.*damaged/);
  });

  const NO_CONNECTIONS = {
    'Content-Security-Policy':
      "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:; worker-src blob:",
  };

  test.each([
    ['a frame', {}, {}],
    ['a sandbox, under a policy that allows no connection', NO_CONNECTIONS, { sandbox: 'allow-scripts' }],
  ])("reproduces on a course site, with the host's query and markup, in %s", async (_, headers, sandbox) => {
    const uploaded = stamped(readFileSync((await wineFile()).path));
    const url = await hostSite(headers, (path) => (path === 'files/7/week%203.html' ? uploaded : null));
    const src = `${url}files/7/week 3.html?download=1&title=Files#content`;
    const frame = await openFramed(await withTwoCores(await newPage()), { src, ...sandbox });
    await expectReproduced(frame, expected);
    expect(await textOf(frame, 'h1')).toBe('Prunelab');
  });
});

test("a user's table goes inside as text, and the button says so", async () => {
  const name = '<!--<script>$&.csv';
  const table = file(
    name,
    madeTable(40, ['a', '</script>', 'c'], ([a]) => (a > 0.5 ? '<!--' : '</body>')),
  );
  const expected = await command('train', table, ...QUICK);
  const online = await open('workers', new URL(expected.link).hash);
  await online.locator('#table-file').setInputFiles(table);
  await finished(online);
  const { path, promise } = await save(online, 'table.html');
  expect(promise).toContain('Download as one HTML file, with your data inside');
  expect(prunelab('replay', path)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(expected.fingerprint),
  });

  const { page } = await fromDisk(path);
  await expectReproduced(page, expected);
  expect(decodeLink(await addressOf(page)).table).toBeUndefined();

  await button(page, 'Your data').click();
  await control(page, 'Role of c').selectOption('Left out');
  await page.locator('.table-summary', { hasText: '2 inputs' }).waitFor();
  const fingerprint = await finished(page);
  await page.reload();
  expect(await finished(page)).toBe(fingerprint);
});

test('a run on MNIST takes its data along, and tells the size first', async () => {
  const expected = await command('train', 'mnist', '--hidden', '4', '--steps', '5', '--refit-epochs', '0');
  const { path, promise, megabytes } = await save(
    await open('workers', new URL(expected.link).hash),
    'm.html',
  );
  expect(promise).toContain(`About ${megabytes} MB, with MNIST inside`);
  const { page } = await fromDisk(path);
  await button(page, 'Run').click();
  expect(await finished(page)).toBe(expected.fingerprint);
});

test('a site that has lost single.html says so, and saves nothing', async () => {
  const page = await newPage();
  await page.goto(await hostSite({}, (path, body) => (path === 'single.html' ? '<h1>Not found</h1>' : body)));
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await button(page, 'Share').click();
  await button(page, 'Download as one HTML file').click();
  expect(await textOf(page, 'pl-single-file [role="alert"]')).toMatch(/could not be made/);
  expect(downloads).toEqual([]);
});

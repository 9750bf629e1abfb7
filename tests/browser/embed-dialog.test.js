import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { flagFor } from '../../web/spec/fields.ts';
import { encodeFragment } from '../../web/spec/link.ts';
import { resolveSpec } from '../../web/spec/resolve.ts';
import { OPTION_NAMES, OPTIONS, VIEW_NAMES, VIEWS } from '../../web/ui/embed/options.ts';
import { violations } from './axe.js';
import { eventsOf, frameOf, overflowOf, showCourse, trained } from './course.js';
import { eventually, fragmentFor, useBrowser } from './harness.js';
import { button, control, finished, textOf } from './page.js';

const { newPage, open, siteUrl } = useBrowser();

const TITLE = '"><script>alert(1)</script> & ``` {{< λ >}} $x$';

async function snippetIn(dialog, kind) {
  await dialog.getByRole('radio', { name: kind, exact: true }).check();
  return control(dialog, 'Snippet').inputValue();
}

test('the dialog previews its choices, and its snippets give that embed on a course page', async () => {
  const page = await open('threads', fragmentFor({ data: 'wine', epochs: 100 }));
  const fingerprint = await finished(page);
  await button(page, 'Embed').click();
  const dialog = page.getByRole('dialog');
  const choose = (group, name) =>
    dialog.getByRole('radiogroup', { name: group, exact: true }).getByRole('radio', { name }).check();
  await control(dialog, 'Title').fill(TITLE);
  await choose('Theme', 'Dark');
  await choose('Regularizer', 'Shown');
  await choose('Seed', 'Locked');
  await control(dialog, 'Table of folds').check();
  const preview = await frameOf(page);
  expect(await finished(preview)).toBe(fingerprint);
  await eventually(() => overflowOf(preview)).toEqual([0, 0]);
  expect(await dialog.locator('.notice').innerText()).toMatch(/^Students cannot reach this address/);
  expect(await violations(page, 'dialog')).toEqual([]);

  const iframe = await snippetIn(dialog, 'iframe');
  expect(iframe).toMatch(/^<iframe title="[^"<>`{}$]+" width="100%" height="\d+" loading="lazy" /);
  expect(await snippetIn(dialog, 'Quarto')).toBe(`\`\`\`{=html}\n${iframe}\n\`\`\``);
  expect(await snippetIn(dialog, 'Sphinx')).toBe(`\`\`\`{raw} html\n${iframe}\n\`\`\``);
  const [, address] = (await snippetIn(dialog, 'MyST')).match(/^```\{iframe\} ([^\s`]+)\n:width: 100%\n```$/);

  await page.setViewportSize({ width: 1366, height: 2200 });
  await showCourse(page, iframe + (await snippetIn(dialog, '<prune-lab>')));
  expect(await page.locator('body > iframe').getAttribute('src')).toBe(address);
  expect(await page.locator('body > iframe').getAttribute('title')).toBe(TITLE);
  const frames = [await frameOf(page, 'body > iframe'), await frameOf(page, 'prune-lab iframe')];
  for (const frame of frames) {
    expect(await finished(frame)).toBe(fingerprint);
    expect(await textOf(frame, 'h1')).toBe(TITLE);
    expect(await frame.locator('html').getAttribute('data-theme')).toBe('dark');
    expect(await control(frame, 'Regularizer').isEditable()).toBe(true);
    expect(await control(frame, 'Seed').isEditable()).toBe(false);
  }
  for (const width of [600, 700, 900, 1100]) {
    await page.setViewportSize({ width: width + 16, height: 2200 });
    await eventually(() => frames[0].evaluate(() => innerWidth)).toBe(width);
    await eventually(() => overflowOf(frames[0])).toEqual([0, 0]);
  }
});

test('a comparison is embedded in the light with its drawer, whole, in a frame that it nearly fills', async () => {
  const runOf = (penalty) => resolveSpec({ penalty, epochs: 20, folds: 2 });
  const pins = ['l2', 'lasso', 'l-half', 'group-lasso'].map((penalty, slot) => ({
    slot,
    spec: runOf(penalty),
  }));
  const page = await open('workers', encodeFragment({ spec: runOf('l2'), pins }), { colorScheme: 'dark' });
  await button(page, 'Embed').click();
  const preview = await frameOf(page);
  await button(preview, 'Open run D').waitFor();
  await preview.locator('pl-compare .verdict').waitFor();
  await eventually(() => overflowOf(preview)).toEqual([0, 0]);

  await page.setViewportSize({ width: 892, height: 768 });
  await showCourse(page, await control(page, 'Snippet').inputValue());
  const frame = await frameOf(page);
  await frame.locator('pl-compare .verdict').waitFor();
  expect(await frame.locator('html').getAttribute('data-theme')).toBe('light');
  expect(await overflowOf(frame)).toEqual([0, 0]);
  const clipped = (tables) => tables.map((one) => one.scrollWidth - one.clientWidth);
  expect(await frame.locator('.table-scroll').evaluateAll(clipped)).toEqual([0, 0]);
  const filled = await frame
    .locator('pl-compare')
    .evaluate((all) => all.getBoundingClientRect().bottom / innerHeight);
  expect(filled).toBeGreaterThan(0.8);
});

test('a search is embedded with its drawer and no λ, and the dialog says what a lock takes away', async () => {
  // It is heavy, so it waits.
  const page = await open('workers', fragmentFor({ data: 'digits', task: 'prune' }));
  await button(page, 'Embed').click();
  expect(await control(page, 'Snippet').inputValue()).toContain(
    '?views=summary,smallest&amp;controls=task&amp;',
  );
  await page.getByRole('radiogroup', { name: 'Strength λ' }).getByRole('radio', { name: 'Locked' }).check();
  await page.getByText('With λ fixed, there is no sweep').waitFor();
});

test('the user’s table goes into a snippet only when they choose that, and the embed then trains on it', async () => {
  const page = await open('workers', fragmentFor({ epochs: 100 }), { viewport: { width: 360, height: 740 } });
  await button(page, 'Your data').click();
  await page.locator('#drawer-table [type="file"]').setInputFiles('public/data/seeds.csv');
  await eventually(() => page.url()).toMatch(/seeds\.csv.*result=/);
  const fingerprint = await finished(page);
  await button(page, 'Embed').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByText('the embed asks each student for the file').waitFor();
  expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  const without = await snippetIn(dialog, '<prune-lab>');
  await control(dialog, 'Put my table in the link').check();
  await eventually(async () => (await snippetIn(dialog, '<prune-lab>')).length).toBeGreaterThan(
    without.length + 1000,
  );
  const withTable = await snippetIn(dialog, '<prune-lab>');

  const student = await newPage({ viewport: { width: 800, height: 2000 } });
  await showCourse(student, withTable + without.replace('<prune-lab', '<prune-lab id="asks"'));
  await eventually(() => eventsOf(student, 'done')).toMatchObject([{ fingerprint }]);
  const asks = await frameOf(student, '#asks iframe');
  await button(asks, 'Run').click();
  await asks.locator('[type="file"]').setInputFiles('public/data/seeds.csv');
  await eventually(() => eventsOf(student, 'done')).toMatchObject([{ fingerprint }, { fingerprint }]);
});

test('the example course page works, and its figures are those that its text gives', async () => {
  const page = await open('workers', 'course.html', { viewport: { width: 800, height: 900 } });
  await page.locator('section > iframe').scrollIntoViewIfNeeded();
  const iris = await frameOf(page, 'section > iframe');
  await trained(iris);
  expect(await textOf(iris, '.sentence')).toBe('15 → 2 neurons, 96.0% on held-out data');
  expect(await textOf(iris, '.verdict')).toBe('Reproduced exactly');
  expect(await overflowOf(iris)).toEqual([0, 0]);
  await control(iris, 'Regularizer').selectOption('l2');
  await eventually(() => textOf(iris, '.sentence')).toMatch(/^15 → 15 neurons, 9[56]\.\d%/);

  const lastRun = () => page.locator('#runs tr:last-child td').allTextContents();
  await page.locator('#wine').scrollIntoViewIfNeeded();
  await eventually(lastRun).toEqual(['0.001', '9.8', '98.9%']);
  for (const row of [
    ['0.016', '3.0', '97.7%'],
    ['0.1', '2.0', '97.7%'],
    ['0.5', '0.0', '39.9%'],
  ]) {
    await button(page, `λ = ${row[0]}`).click();
    await eventually(lastRun).toEqual(row);
  }

  await page.locator('#circle').scrollIntoViewIfNeeded();
  const circle = await frameOf(page, '#circle iframe');
  for (const progress of [/2 neurons: 8\d\.\d%\. Not enough/, /3 neurons: 99\.\d%\. That is enough/]) {
    await button(circle, 'Add a neuron to layer 1').click();
    await eventually(() => textOf(page, '#progress')).toMatch(progress);
  }
  expect(await violations(page)).toEqual([]);
  const icon = await page.locator('link[rel="icon"]').evaluate(({ href }) => href);
  expect((await fetch(icon)).status).toBe(200);
});

const MANUAL = readFileSync('docs/embedding.md', 'utf8');

test('the manual lists every option and view as the table has it', () => {
  for (const name of OPTION_NAMES) {
    const { write, fallback, help } = OPTIONS[name];
    const shown = write(fallback) ? `\`${write(fallback)}\`` : '';
    expect(MANUAL).toContain(`| \`${flagFor(name)}\` | ${shown} | ${help}`);
  }
  for (const name of VIEW_NAMES) expect(MANUAL).toContain(`| \`${name}\` | ${VIEWS[name].label}`);
});

test('the manual’s examples run', async () => {
  const examples = [...MANUAL.matchAll(/```html\n(.*?)```/gs)].map(([, code]) => code);
  const page = await newPage({ viewport: { width: 800, height: 2400 } });
  await showCourse(page, examples.join('').replaceAll('https://example.edu/lab/', siteUrl('workers')));
  await eventually(() => textOf(page, 'output')).toBe('2 neurons');
  await eventually(() =>
    page.evaluate(() => heard.filter(({ type }) => type === 'prunelab:done').length),
  ).toBe(3);
  for (const frame of page.frames().slice(1)) {
    expect(await frame.getByRole('alert').count()).toBe(0);
    expect(await overflowOf(frame)).toEqual([0, 0]);
  }
});

test('the downloaded file keeps the chosen options, and opens itself in full with no network', async () => {
  const page = await open('workers', fragmentFor({ epochs: 100 }));
  const fingerprint = await finished(page);
  await button(page, 'Embed').click();
  await control(page, 'Title').fill('Week 3');
  const downloading = page.waitForEvent('download');
  await button(page, 'Download as one HTML file').click();
  const folder = mkdtempSync(join(tmpdir(), 'prunelab-embed-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await (await downloading).saveAs(join(folder, 'lab.html'));

  await page.context().setOffline(true);
  await page.goto(pathToFileURL(join(folder, 'lab.html')).href);
  await trained(page);
  expect(await textOf(page, 'h1')).toBe('Week 3');
  const opening = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Open in full' }).click();
  expect(await finished(await opening)).toBe(fingerprint);
});

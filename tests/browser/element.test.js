import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodeLink } from '../../web/spec/link.ts';
import { eventsOf, frameOf, fullLink, overflowOf, showCourse, trained } from './course.js';
import { command, eventually, useBrowser } from './harness.js';
import { button, epochOf, statusOf, textOf } from './page.js';
import { DIST } from './servers.js';

const { newPage, siteUrl } = useBrowser();

const QUICK = 'epochs="100" folds="2"';

async function course(body, type = 'text/javascript', options = {}) {
  const page = await newPage(options);
  await showCourse(page, `<script type="${type}" src="${siteUrl('workers')}prune-lab.js"></script>${body}`);
  return page;
}

/** Gives 'ok', or why the call was refused. */
const call = (page, method, fields) =>
  page.evaluate(
    ([method, fields]) =>
      lab[method](fields).then(
        () => 'ok',
        ({ message }) => message,
      ),
    [method, fields],
  );

const setAttribute = (page, name, value) =>
  page.evaluate(([name, value]) => lab.setAttribute(name, value), [name, value]);
const heightOf = (page, id = 'lab') => page.locator(`#${id}`).evaluate((element) => element.offsetHeight);

test('attributes give the run of the same flags, changes take effect, and the host hears figures only', async () => {
  const page = await course(
    `<prune-lab id="lab" data="wine" hidden="8" lambda="0.01" penalty="lasso" learning-rate="0.05" ${QUICK}></prune-lab>`,
    'module',
  );
  const flags = '--hidden 8 --lambda 0.01 --penalty lasso --learning-rate 0.05 --epochs 100 --folds 2';
  const { spec, fingerprint, link } = await command('train', 'wine', ...flags.split(' '));
  await eventually(() => eventsOf(page, 'done')).toMatchObject([{ spec, fingerprint }]);
  const heard = await page.evaluate(() => heard);
  expect(heard.find(({ type }) => type === 'prunelab:done').result).toEqual(
    (await eventsOf(page, 'done'))[0],
  );
  expect(JSON.stringify(heard)).not.toMatch(/#v=1|14\.23/);

  const entries = await page.evaluate(() => history.length);
  await setAttribute(page, 'seed', '7');
  await eventually(() => page.evaluate(() => lab.result.spec)).toEqual({ ...spec, seed: 7 });
  await setAttribute(page, 'lambda', 'lots');
  await eventually(() => eventsOf(page, 'error')).toEqual([
    { message: expect.stringMatching(/^lambda must be/) },
  ]);
  expect(await (await frameOf(page)).getByRole('alert').innerText()).toMatch(/^lambda must be/);

  await page.evaluate((src) => {
    for (const name of lab.getAttributeNames()) if (name !== 'id') lab.removeAttribute(name);
    lab.setAttribute('src', src);
  }, siteUrl('threads') + new URL(link).hash);
  await eventually(() => page.evaluate(() => lab.result.fingerprint)).toBe(fingerprint);
  expect(await textOf(await frameOf(page), '.verdict')).toBe('Reproduced exactly');
  expect(await eventsOf(page, 'ready')).toHaveLength(2);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test('a damaged link is reported to the reader and to the host, and nothing runs in its place', async () => {
  const page = await course('<prune-lab id="lab" src="#v=1&sum=0&data=iris"></prune-lab>');
  expect(await call(page, 'run')).toMatch(/^This link is damaged/);
  const frame = await frameOf(page);
  expect(await eventsOf(page, 'error')).toEqual([{ message: await frame.getByRole('alert').innerText() }]);
  expect(await fullLink(frame)).toBe(`${siteUrl('workers')}#v=1&sum=0&data=iris`);
});

test('methods wait for a frame that is far down the page, drive it, and start nothing heavy', async () => {
  const page = await course(
    `<div style="height: 9000px"></div><prune-lab id="lab" sandbox="allow-scripts" autostart="false" lock="seed" ${QUICK}></prune-lab>
    <script>window.early = Promise.all([lab.set({ seed: 5 }), lab.run()]);</script>`,
  );
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.evaluate(() => early);
  await eventually(() => eventsOf(page, 'done')).toMatchObject([{ spec: { seed: 5 } }]);
  await page.locator('#lab').scrollIntoViewIfNeeded();
  const frame = await frameOf(page);

  await call(page, 'reset');
  expect([await statusOf(frame), await epochOf(frame)]).toEqual(['waiting', 0]);
  await call(page, 'step');
  await eventually(() => epochOf(frame)).toBeGreaterThan(0);
  expect(await epochOf(frame)).toBeLessThan(10);
  await call(page, 'resume');
  await eventually(() => epochOf(frame)).toBe(130);
  await call(page, 'set', { epochs: 500_000 });
  await call(page, 'pause');
  await button(frame, 'Resume').waitFor();

  expect(await call(page, 'set', { lambda: -1 })).toMatch(/^lambda must be/);
  expect(await call(page, 'set', { lamda: 1 })).toMatch(/^There is no field/);
  expect(await call(page, 'set', { data: 'mnist' })).toBe('ok');
  for (const method of ['run', 'step', 'resume'])
    expect(await call(page, method)).toMatch(/waits for the reader/);
  expect(await statusOf(frame)).toBe('waiting');
  expect(requests.filter((url) => url.includes('mnist'))).toEqual([]);
  expect(await page.evaluate(() => document.createElement('prune-lab').run().catch(String))).toMatch(
    /not in a document/,
  );
});

test('a host can neither drive nor find a table that its visitor gave, and other windows are not heard', async () => {
  const page = await course(
    `<prune-lab id="lab" views="summary,table" controls="data" ${QUICK}></prune-lab>`,
  );
  const frame = await frameOf(page);
  const rows = Array.from({ length: 40 }, (_, row) => `${row},${row % 7},${'ab'[row % 2]}`);
  const buffer = Buffer.from(`x,y,kind\n${rows.join('\n')}`);
  await frame.locator('[type="file"]').setInputFiles({ name: 'marks.csv', mimeType: 'text/csv', buffer });
  await eventually(() => page.evaluate(() => lab.result?.spec.data)).toBe('marks.csv');
  const link = await fullLink(frame);
  const { data, dataHash } = decodeLink(link).spec;
  const refusal = await call(page, 'set', { target: 'x' });
  expect(refusal).toMatch(/only on a built-in data set/);
  expect(await call(page, 'run')).toBe(refusal);
  await setAttribute(page, 'seed', '2');
  expect(await call(page, 'set', { data, dataHash })).toBe(refusal);
  expect(await call(page, 'set', { data: 'absent.csv', dataHash })).toBe(refusal);

  // The table is in storage, and still a link to it waits for the reader.
  await page.evaluate((link) => {
    for (const name of ['seed', 'epochs', 'folds']) lab.removeAttribute(name);
    lab.setAttribute('src', link);
  }, link);
  expect(await call(page, 'run')).toBe(refusal);
  const reopened = await frameOf(page);
  await reopened.locator('pl-drawers').waitFor();
  await reopened.evaluate(() => {
    postMessage({ type: 'prunelab:call', id: 1, method: 'configure', attributes: { title: 'Forged' } }, '*');
  });
  await page.evaluate(() => postMessage({ type: 'prunelab:error', message: 'Forged' }, '*'));
  expect(await statusOf(reopened)).toBe('waiting');
  await button(reopened, 'Run').click();
  await trained(reopened);
  expect(await reopened.title()).toBe('Prunelab');
  expect(await eventsOf(page, 'error')).toEqual([]);
});

test('the height grows and shrinks to fit, and one that starts hidden settles at the same', async () => {
  const lab = (id) => `<prune-lab id="${id}" ${QUICK}></prune-lab>`;
  const page = await course(
    `<div style="display: none">${lab('none')}</div><details><summary>More</summary>${lab('folded')}</details>${lab('lab')}`,
    undefined,
    { viewport: { width: 800, height: 2400 } },
  );
  const frame = await frameOf(page, '#lab iframe');
  await trained(frame);
  const height = await heightOf(page);
  expect(await overflowOf(frame)).toEqual([0, 0]);
  expect(await eventsOf(page, 'done')).toHaveLength(1);

  await page.evaluate(() => none.parentElement.removeAttribute('style'));
  await page.getByText('More', { exact: true }).click();
  await eventually(() => eventsOf(page, 'done')).toHaveLength(3);
  expect([await heightOf(page, 'none'), await heightOf(page, 'folded')]).toEqual([height, height]);
  expect(await eventsOf(page, 'resize')).toEqual([{ height }, { height }, { height }]);

  await setAttribute(page, 'views', 'summary');
  await eventually(() => heightOf(page)).toBeLessThan(200);
  await page.evaluate(() => lab.removeAttribute('views'));
  await eventually(() => heightOf(page)).toBe(height);
  await page.setViewportSize({ width: 376, height: 4000 });
  await eventually(() => heightOf(page)).toBeGreaterThan(height + 300);
  await eventually(() => overflowOf(frame)).toEqual([0, 0]);
});

test('the theme overrides the system’s, canvases too, and neither side’s styles reach the other', async () => {
  const page = await course(
    `<style>iframe, p, .panel { display: none !important } * { color: red } [hidden] { display: none !important }</style>
    <button class="primary">Ours</button><prune-lab id="lab" theme="dark" hidden="4" ${QUICK}></prune-lab>`,
  );
  const frame = await frameOf(page);
  await trained(frame);
  const style = (locator, name) => locator.evaluate((element, name) => getComputedStyle(element)[name], name);
  const hasInk = (rgb) =>
    frame
      .locator('pl-plot canvas')
      .first()
      .evaluate((canvas, rgb) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return data.some(
          (_, at) =>
            at % 4 === 0 && data[at + 3] === 255 && rgb.every((part, place) => data[at + place] === part),
        );
      }, rgb);
  const [lightInk, darkInk] = [
    [0x0b, 0x7a, 0x5e],
    [0x4f, 0xd1, 0xa5],
  ];
  expect(await page.locator('#lab iframe').isVisible()).toBe(true);
  expect(await style(frame.locator('.sentence'), 'color')).toBe('rgb(233, 238, 235)');
  expect(await style(button(page, 'Ours'), 'borderRadius')).toBe('0px');
  expect(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length)).toBe(1);
  await eventually(() => hasInk(darkInk)).toBe(true);

  await page.emulateMedia({ colorScheme: 'dark' });
  await setAttribute(page, 'theme', 'light');
  await eventually(() => hasInk(lightInk)).toBe(true);
  expect(await hasInk(darkInk)).toBe(false);
  expect(await style(frame.locator('body'), 'backgroundColor')).toBe('rgb(245, 244, 239)');
  await setAttribute(page, 'theme', 'auto');
  await eventually(() => hasInk(darkInk)).toBe(true);
  await setAttribute(page, 'hidden', '');
  expect(await heightOf(page)).toBe(0);
});

test('in an app’s bundle it needs a src, and says so, as it does of an address that is no site', async () => {
  const page = await newPage();
  await page.clock.install();
  const code = readFileSync(join(DIST, 'element/prune-lab.js'), 'utf8');
  await showCourse(page, `<prune-lab id="lab" ${QUICK}></prune-lab><script type="module">${code}</script>`);
  expect(await page.getByRole('alert').innerText()).toMatch(/cannot find its site/);
  expect(await call(page, 'run')).toMatch(/cannot find its site/);
  await setAttribute(page, 'src', 'data:text/html,');
  expect(await call(page, 'run')).toMatch(/must be an http or https address/);

  await setAttribute(page, 'src', `${siteUrl('workers')}course.css`);
  await eventually(async () => {
    await page.clock.fastForward(10_000);
    return page.getByRole('alert').allTextContents();
  }).toEqual([expect.stringMatching(/^No Prunelab site answered at .*course\.css$/)]);
  await setAttribute(page, 'src', siteUrl('workers'));
  await eventually(() => eventsOf(page, 'done')).toHaveLength(1);
  expect(await eventsOf(page, 'error')).toHaveLength(3);
});

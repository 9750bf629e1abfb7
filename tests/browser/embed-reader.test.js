import { expect, test } from 'vitest';
import { decodeLink, encodeFragment } from '../../web/spec/link.ts';
import { library } from '../web/built.js';
import { eventsOf, frameOf, fullLink, showCourse, trained } from './course.js';
import { eventually, fragmentFor, useBrowser } from './harness.js';
import { button, statusOf, textOf, type } from './page.js';

const { newPage, openFramed, siteUrl } = useBrowser();

const QUICK = { epochs: 100, folds: 2 };
/** The first column only counts the rows, so one input is left. */
const ROWS = Array.from({ length: 40 }, (_, row) => `${row},${row % 7},${'ab'[row % 2]}`);
const MARKS = {
  name: 'marks.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(`x,y,kind\n${ROWS.join('\n')}`),
};

const specOf = async (frame) => decodeLink(await fullLink(frame)).spec;

async function reloaded(page) {
  await page.reload();
  const frame = await frameOf(page);
  await frame.locator('main').waitFor();
  return frame;
}

test('a reload keeps the reader’s run, an edited embed does not, and Start over gives the author’s', async () => {
  const page = await newPage();
  const src = (title) =>
    `${siteUrl('workers')}?views=summary&controls=seed&title=${title}${fragmentFor(QUICK)}`;
  let frame = await openFramed(page, { src: src('One') });
  const authored = await specOf(frame);
  expect(await button(frame, 'Start over').count()).toBe(0);
  await type(frame, 'Seed', '5');
  frame = await reloaded(page);
  expect(await specOf(frame)).toEqual({ ...authored, seed: 5 });

  expect(await specOf(await openFramed(page, { src: src('Two') }))).toEqual(authored);

  // What is kept passes the locks like anything else.
  await (await frameOf(page)).evaluate(
    (link) => sessionStorage.setItem(sessionStorage.key(0), link),
    fragmentFor({ ...QUICK, seed: 6, data: 'wine', epochs: 7 }),
  );
  frame = await openFramed(page, { src: src('One') });
  expect(await specOf(frame)).toMatchObject({ seed: 6, data: 'iris', epochs: 100 });

  await button(frame, 'Start over').click();
  await trained(frame);
  expect(await specOf(frame)).toEqual(authored);
  expect(await frame.evaluate(() => sessionStorage.length)).toBe(0);
});

test('in an element, what the host sets wins, and the reader’s own table waits for their click', async () => {
  const page = await newPage();
  await showCourse(
    page,
    `<script src="${siteUrl('workers')}prune-lab.js"></script>
    <div style="display: flex"><div><prune-lab id="lab" views="summary,table" controls="data,seed" epochs="100"></prune-lab></div></div>
    <script>lab.set({ folds: 2 }).catch(() => {});</script>`,
  );
  let frame = await frameOf(page);
  await trained(frame);
  expect((await page.locator('#lab').boundingBox()).width).toBeGreaterThan(900);
  expect(await button(frame, 'Start over').count()).toBe(0);
  await type(frame, 'Seed', '5');
  frame = await reloaded(page);
  await eventually(() => page.evaluate(() => lab.result?.spec)).toMatchObject({ seed: 5, folds: 2 });
  await button(frame, 'Start over').click();
  await eventually(() => page.evaluate(() => lab.result.spec)).toMatchObject({ seed: 1, folds: 2 });

  await frame.locator('[type="file"]').setInputFiles(MARKS);
  await button(frame, 'Forget it').waitFor();
  frame = await reloaded(page);
  await frame.locator('pl-table').waitFor();
  expect([await statusOf(frame), await eventsOf(page, 'done')]).toEqual(['waiting', []]);
  expect(JSON.stringify(await page.evaluate(() => heard))).not.toContain('marks');
  await button(frame, 'Run').click();
  await eventually(() => page.evaluate(() => lab.result?.spec.data)).toBe('marks.csv');
});

/** A link to the table, as the page would write it, with `data` for its name. */
async function fragmentNaming(data) {
  const { spec } = await library.train({ ...QUICK, data: MARKS.buffer });
  return encodeFragment({ spec: { ...spec, data } });
}

test('a run that lacks its file draws no network, and asks for the file without failing', async () => {
  const src = `${siteUrl('workers')}?embed${await fragmentNaming('marks.csv')}`;
  const frame = await openFramed(await newPage(), { src });
  expect(await textOf(frame, 'pl-network')).toMatch(/once its data is here/);
  await eventually(() => frame.locator('pl-plot canvas').count()).toBe(2);
  expect(await frame.locator('.diagram text, pl-plot:visible').count()).toBe(0);
  await button(frame, 'Run').click();
  await button(frame, 'Choose a file…').waitFor();
  expect(await textOf(frame, '.sentence')).toBe('This run needs marks.csv');
  expect([await statusOf(frame), await frame.getByRole('alert').count()]).toEqual(['waiting', 0]);
  await frame.locator('[type="file"]').setInputFiles(MARKS);
  await eventually(() => frame.locator('.diagram').getAttribute('aria-label')).toMatch(/1 input,.*2 classes/);
});

test('the dialog warns against editing a hosted table, and an embed of one that was edited says why in sight', async () => {
  const page = await newPage();
  const data = `${siteUrl('workers')}marks.csv`;
  await page.route(data, (route) => route.fulfill({ body: `${MARKS.buffer}\n1,2,a` }));
  await page.goto(siteUrl('workers') + (await fragmentNaming(data)));
  await button(page, 'Embed').click();
  await page.getByText(/Any edit of the hosted table stops this embed.*CORS/).waitFor();
  const reason = (await frameOf(page)).locator('.file-request');
  expect(await reason.innerText()).toMatch(/different data than when this link was made/);
  expect(await reason.evaluate((line) => line.getBoundingClientRect().bottom)).toBeLessThan(320);
});

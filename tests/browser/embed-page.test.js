import { expect, test } from 'vitest';
import { decodeLink } from '../../web/spec/link.ts';
import { VIEW_NAMES, VIEWS } from '../../web/ui/embed/options.ts';
import { violations } from './axe.js';
import { frameOf, fullLink, overflowOf, showCourse, trained } from './course.js';
import { eventually, fragmentFor, useBrowser } from './harness.js';
import { button, control, textOf } from './page.js';

const { newPage, open, openFramed, siteUrl } = useBrowser();

const QUICK = { epochs: 100, folds: 2 };
const specOf = async (frame) => decodeLink(await fullLink(frame)).spec;

async function openEmbed(query, choices = {}, options = {}) {
  const page = await open('workers', `?${query}${fragmentFor({ ...QUICK, ...choices })}`, options);
  await trained(page);
  return page;
}

function giveTable(page, type) {
  return page.evaluate((type) => {
    const data = new DataTransfer();
    const rows = Array.from({ length: 30 }, (_, row) => `${row},${row % 7},${'ab'[row % 2]}`);
    data.items.add(new File([`x,y,kind\n${rows.join('\n')}`], 'mine.csv'));
    const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
    document.body.dispatchEvent(new (type === 'drop' ? DragEvent : ClipboardEvent)(type, init));
  }, type);
}

test('a locked field is shown and stays, and nothing offers to change what is not a control', async () => {
  const page = await openEmbed('controls=penalty&lock=lambda,hidden&title=<b>Week</b> 3', {
    events: '20:cut:1:1',
  });
  const before = await specOf(page);
  expect(await textOf(page, 'h1')).toBe('<b>Week</b> 3');
  expect(await textOf(page, '.credit')).toMatch(/^Iris: R\. A\. Fisher, UCI, CC BY 4\.0$/);
  expect(await control(page, 'Strength λ').isEditable()).toBe(false);
  await page.locator('.diagram').press('Enter');
  const buttons = await page.locator('button:visible').allTextContents();
  expect(buttons.map((text) => text.trim())).toEqual(['Run', 'Pause', 'Step', 'Reset']);
  expect(await violations(page)).toEqual([]);

  await giveTable(page, 'paste');
  await giveTable(page, 'drop');
  expect(await textOf(page, '.denial')).toContain('fixed here: Data set');
  await control(page, 'Regularizer').selectOption('lasso');
  await trained(page);
  expect(await specOf(page)).toEqual({ ...before, penalty: 'lasso' });
});

test('drawers and interventions are no way round a lock, and offer nothing that it would refuse', async () => {
  const page = await openEmbed(
    'views=summary,transport,smallest,lessons,table,compare&controls=events,task&lock=lambda',
    { lambda: 0.03 },
  );
  const before = await specOf(page);
  await page.locator('pl-sweep').waitFor({ state: 'attached' });
  for (const name of ['How small can it be?', 'Search', 'Sweep'])
    expect(await button(page, name).count()).toBe(0);
  expect(await textOf(page, '#drawer-smallest')).toMatch(/fixed here/);
  await button(page, 'Lessons').click();
  await eventually(() => textOf(page, '#drawer-lessons')).toMatch(
    /^The lessons change settings that are fixed/,
  );
  await button(page, 'Intervene').click();
  expect(await button(page, 'Set λ').isDisabled()).toBe(true);
  await giveTable(page, 'drop');
  await eventually(() => textOf(page, '.denial')).toContain('Data set');

  await button(page, 'Compare').click();
  await button(page, 'Compare the regularizers').click();
  await button(page, 'Unpin run D').waitFor();
  expect(await page.locator('.denial').count()).toBe(0);
  const { spec, pins } = decodeLink(await fullLink(page));
  expect(spec).toEqual(before);
  expect(pins.map(({ spec }) => `${spec.penalty} ${spec.lambda}`)).toEqual(
    ['l2', 'lasso', 'l-half', 'group-lasso'].map((penalty) => `${penalty} 0.03`),
  );
  expect(await page.getByRole('button', { name: /^Open run/ }).count()).toBe(1);
});

test('on a phone a frame shows the map, a control and Open in full, and a tall frame stretches nothing', async () => {
  const viewport = { width: 390, height: 640 };
  const page = await openEmbed('views=summary,transport,network,map', { data: 'circle' }, { viewport });
  await page.locator('.map-legend').waitFor();
  for (const part of ['.stage-map', '.embed-controls', '.open-in-full']) {
    const { y, height } = await page.locator(part).boundingBox();
    expect(y + height).toBeLessThanOrEqual(viewport.height);
  }
  await page.setViewportSize({ width: 876, height: 2350 });
  expect((await page.locator('pl-network').boundingBox()).height).toBeLessThan(500);
});

test('every view can be chosen, and fits a phone', async () => {
  const page = await openEmbed('views=all&controls=all', {}, { viewport: { width: 360, height: 740 } });
  const drawers = VIEW_NAMES.filter((name) => VIEWS[name].place === 'drawer');
  const tabs = () => page.locator('.drawer-tabs button').evaluateAll((all) => all.map(({ id }) => id));
  await eventually(tabs).toEqual(drawers.map((name) => `tab-${name}`));
  expect(await page.locator('.embed-stage > .panel').count()).toBe(7);
  expect((await overflowOf(page))[0]).toBe(0);
  await giveTable(page, 'drop');
  await eventually(async () => (await specOf(page)).data).toBe('mine.csv');
});

test('wrong options are named, the rest still work, and a run that does not start has a button', async () => {
  const frame = await openFramed(await newPage(), {
    src: `${siteUrl('workers')}?views=cost,netwrok&colour=red&autostart=false${fragmentFor(QUICK)}`,
  });
  await button(frame, 'Run').waitFor();
  expect(await frame.getByRole('alert').allTextContents()).toEqual([
    expect.stringContaining('"netwrok"'),
    expect.stringContaining('no option "colour"'),
  ]);
  expect(await frame.locator('main').getAttribute('data-status')).toBe('waiting');
  await button(frame, 'Run').click();
  await trained(frame);

  await frame.goto(`${siteUrl('workers')}?veiws=cost`);
  expect(await frame.getByRole('alert').innerText()).toContain('no option "veiws"');
});

test('Open in full opens the run in a tab, and shows its link where a sandbox forbids that', async () => {
  const page = await newPage();
  const src = `${siteUrl('workers')}?views=summary${fragmentFor(QUICK)}`;
  await showCourse(
    page,
    `<iframe id="plain" src="${src}"></iframe><iframe id="boxed" sandbox="allow-scripts" src="${src}"></iframe>`,
  );
  const [plain, boxed] = [await frameOf(page, '#plain'), await frameOf(page, '#boxed')];
  await Promise.all([trained(plain), trained(boxed)]);
  const link = await fullLink(plain);
  expect(link).toMatch(/lab\/#v=1&.*&result=/);

  await boxed.getByRole('link', { name: 'Open in full' }).click();
  await eventually(() => boxed.evaluate(() => String(getSelection()))).toBe(link);

  const opening = page.context().waitForEvent('page');
  await plain.getByRole('link', { name: 'Open in full' }).click();
  await (await opening).locator('.masthead').waitFor();
  expect((await opening).url()).toBe(link);
});

test('ten plain frames on a page start only when seen, and free their workers when idle', async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    window.workers = { made: 0, live: new Set() };
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        workers.made++;
        workers.live.add(this);
      }
      terminate() {
        workers.live.delete(this);
        super.terminate();
      }
    };
  });
  const downloaders = new Set();
  page.on(
    'request',
    (request) => /\.(wasm|csv)$/.test(request.url()) && downloaders.add(request.frame().name()),
  );
  const frameAt = (at) =>
    `<iframe name="${at}" width="700" height="500" style="display: block; margin-bottom: 900px"
      src="${siteUrl('workers')}${at === 9 ? '' : '?views=map'}${fragmentFor({ ...QUICK, seed: at })}"></iframe>`;
  await showCourse(page, Array.from({ length: 10 }, (_, at) => frameAt(at)).join(''));
  const frames = Array.from({ length: 10 }, (_, at) => page.frame(String(at)));
  const having = async (count) => {
    const counts = await Promise.all(frames.map((frame) => frame.evaluate(count)));
    return [...counts.keys()].filter((at) => counts[at] > 0);
  };
  for (const frame of frames) await frame.locator('main').waitFor({ state: 'attached' });
  await frames[0].locator('.map-legend').waitFor();
  expect(await having(() => workers.made)).toEqual([0]);
  expect([...downloaders]).toEqual(['0']);

  await page.locator('[name="9"]').scrollIntoViewIfNeeded();
  await trained(frames[9]);
  expect(await having(() => workers.made)).toEqual([0, 9]);
  await eventually(() => having(() => workers.live.size)).toEqual([]);

  await button(frames[9], 'Run').click();
  await eventually(() => page.evaluate(() => heard.map(({ result }) => result.spec.seed))).toEqual([0, 9, 9]);
});

test('in a hidden tab, which reports no intersections, a frame that has a size still runs', async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    if (window.parent === window) return;
    Object.defineProperty(document, 'hidden', { value: true });
    IntersectionObserver.prototype.observe = () => {};
    for (const name of ['requestAnimationFrame', 'setTimeout']) window[name] = () => 0;
  });
  const src = (seed) => `${siteUrl('workers')}?embed${fragmentFor({ ...QUICK, seed })}`;
  await showCourse(page, `<iframe hidden src="${src(1)}"></iframe><iframe src="${src(2)}"></iframe>`);
  await eventually(() => page.evaluate(() => heard.map(({ result }) => result.spec.seed))).toEqual([2]);
  expect(await (await frameOf(page)).locator('main').getAttribute('data-status')).toBe('waiting');
});

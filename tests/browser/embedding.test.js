import { beforeAll, describe, expect, test } from 'vitest';
import { decodeLink } from '../../web/spec/link.ts';
import { command, eventually, MODES, useBrowser } from './harness.js';
import { addressOf, button, control, finished, textOf, type } from './page.js';

const { newPage, siteUrl, openFramed } = useBrowser();

let expected;
beforeAll(async () => {
  expected = await command('train', 'iris');
});

const heardBy = (page) => page.evaluate(() => window.heard);

test.each([
  ['a cross-site frame', 'threads', {}],
  ['a sandboxed frame', 'workers', { sandbox: 'allow-scripts' }],
])(
  '%s trains, tells its parent the figures only, and leaves its history alone',
  async (_, mode, attributes) => {
    const page = await newPage();
    const frame = await openFramed(page, { src: siteUrl(mode), ...attributes });
    await eventually(() => heardBy(page)).toHaveLength(1);
    const figures = [
      ...['spec', 'fingerprint', 'data', 'trainAccuracy', 'testAccuracy', 'gradientNorm'],
      ...['survivingNeurons', 'prunedNeurons', 'prunedWeights'],
    ].map((name) => [name, expected[name]]);
    expect(await heardBy(page)).toEqual([
      { type: 'prunelab:done', result: { ...Object.fromEntries(figures), seconds: expect.any(Number) } },
    ]);

    const entries = await page.evaluate(() => history.length);
    await type(frame, 'Seed', '2');
    const fingerprint = await finished(frame);
    expect(decodeLink(await control(frame, 'Link to this run').inputValue()).outcome.fingerprint).toBe(
      fingerprint,
    );
    expect(await page.evaluate(() => history.length)).toBe(entries);
  },
);

describe.each(MODES)('from a host that allows %s', (mode) => {
  test('with no animation frames or timers, as in a hidden tab, the run still ends and reports', async () => {
    const page = await newPage({ reducedMotion: 'no-preference' });
    await page.addInitScript(() => {
      if (window.parent === window) return;
      for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) window[name] = () => 0;
    });
    const frame = await openFramed(page, { src: siteUrl(mode) });
    await eventually(() => heardBy(page)).toHaveLength(1);
    expect(await textOf(frame, '.fingerprint')).toBe(expected.fingerprint);
    expect(decodeLink(await addressOf(frame)).outcome.fingerprint).toBe(expected.fingerprint);
  });
});

test('a frame that is denied the clipboard selects the link, and does not claim to have copied it', async () => {
  const frame = await openFramed(await newPage(), { src: siteUrl('workers') });
  await finished(frame);
  await button(frame, 'Copy link').click();
  await eventually(() => textOf(frame, '.copy-report')).toMatch(/^Selected/);
  expect(await frame.evaluate(() => String(getSelection()))).toBe(await addressOf(frame));
});

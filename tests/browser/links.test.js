import { describe, expect, test } from 'vitest';
import { decodeLink, encodeFragment } from '../../web/spec/link.ts';
import { command, eventually, fragmentFor, MODES, useBrowser } from './harness.js';
import { addressOf, button, control, finished, textOf, type } from './page.js';

const { open, siteUrl } = useBrowser();

describe.each(MODES)('on %s', (mode) => {
  test('the command’s link replays in the page, and the page’s in the command', async () => {
    const { link, fingerprint } = await command('train', 'zoo', '--hidden', '12,8', '--batch-size', '32');
    const page = await open(mode, new URL(link).hash);
    expect(await textOf(page, '.verdict')).toBe(`Reproduced exactly: fingerprint ${fingerprint}.`);

    await type(page, 'Seed', '7');
    const changed = await finished(page);
    expect(changed).not.toBe(fingerprint);
    expect(await page.locator('.verdict').count()).toBe(0);
    expect(decodeLink(await addressOf(page)).outcome.fingerprint).toBe(changed);
    expect(JSON.stringify(await command('replay', await addressOf(page)))).toContain(changed);
  });
});

test('Back and Forward go through the changes', async () => {
  const page = await open('workers');
  const first = await finished(page);
  await control(page, 'Activation').selectOption('Tanh');
  const second = await finished(page);
  await type(page, 'Seed', '2');
  await finished(page);

  await page.goBack();
  await eventually(() => finished(page)).toBe(second);
  expect(await control(page, 'Seed').inputValue()).toBe('1');
  await page.goBack();
  await eventually(() => finished(page)).toBe(first);
  expect(await control(page, 'Activation').inputValue()).toBe('sigmoid');
  await page.goForward();
  await eventually(() => finished(page)).toBe(second);
  expect(await control(page, 'Activation').inputValue()).toBe('tanh');
});

test('a link with another fingerprint, or with none, says so', async () => {
  const { spec, outcome } = decodeLink((await command('train', 'iris')).link);
  const page = await open(
    'workers',
    encodeFragment({ spec, outcome: { ...outcome, fingerprint: 'abc123' } }),
  );
  expect(await textOf(page, '.verdict')).toMatch(/^Not reproduced: the link has fingerprint abc123/);

  await page.goto(siteUrl('workers') + fragmentFor({ seed: 2 }));
  await eventually(() => textOf(page, '.verdict')).toMatch(/no fingerprint to check/);
});

test('a damaged link shows its error, and runs nothing until asked', async () => {
  const cut = fragmentFor({ seed: 9 }).slice(0, -40);
  const page = await open('workers', cut);
  expect(await page.getByRole('alert').innerText()).toMatch(/damaged/);
  expect(await page.locator('.sentence').count()).toBe(0);
  expect(await addressOf(page)).toBe(siteUrl('workers') + cut);

  await button(page, 'Open the default run').click();
  await finished(page);
  expect(decodeLink(await addressOf(page)).spec.seed).toBe(1);

  await page.goto(siteUrl('workers') + fragmentFor({}).replace('folds=5', 'folds=0'));
  expect(await page.getByRole('alert').innerText()).toMatch(/folds must be a whole number from 1 to 1000/);
});

test('Copy link puts the run on the clipboard, and says so until the run changes', async () => {
  const page = await open('workers', '', { permissions: ['clipboard-read', 'clipboard-write'] });
  const fingerprint = await finished(page);
  await button(page, 'Copy link').click();
  await eventually(() => textOf(page, '.copy-report')).toBe('Copied');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toBe(await addressOf(page));
  expect(decodeLink(copied).outcome.fingerprint).toBe(fingerprint);

  await type(page, 'Seed', '2');
  expect(await textOf(page, '.copy-report')).toBe('');
});

import { describe, expect, test } from 'vitest';
import { command, eventually, fragmentFor, MODES, useBrowser } from './harness.js';
import { button, epochOf, finished, scrubber, statusOf, survivors, textOf } from './page.js';

const { open } = useBrowser();

const lastFrame = async (page) => Number(await scrubber(page).getAttribute('max'));

/** Gives whatever should stay still the chance to move. */
const dwell = (page) => page.waitForTimeout(400);

test('a first visit plays a run with no click, and it can be paused, stepped and scrubbed', async () => {
  const page = await open('threads', '', { reducedMotion: 'no-preference' });
  await finished(page);
  expect(await textOf(page, '.activity')).toMatch(/on \d+ threads?/);
  await eventually(() => epochOf(page)).toBeGreaterThan(0);
  await button(page, 'Pause').click();
  const frame = Number(await scrubber(page).inputValue());
  expect(frame).toBeLessThan((await lastFrame(page)) - 1);
  await dwell(page);
  await button(page, 'Step').click();
  expect(Number(await scrubber(page).inputValue())).toBe(frame + 1);

  await scrubber(page).fill('0');
  expect([await epochOf(page), await survivors(page)]).toEqual([0, 15]);
  await scrubber(page).fill(String((await lastFrame(page)) - 10));
  await button(page, 'Resume').click();
  await eventually(() => textOf(page, '.epoch')).toBe('Epoch 1,300 of 1,300, refit');
  expect(await survivors(page)).toBeLessThan(6);

  await button(page, 'Run').click();
  await finished(page);
  expect(await epochOf(page)).toBeLessThan(1300);
});

describe.each(MODES)('on %s', (mode) => {
  test('Pause stops the engine, and Step lets it run to the next frame', async () => {
    const page = await open(mode, fragmentFor({ penalty: 'none', epochs: 100_000 }));
    await eventually(() => epochOf(page)).toBeGreaterThan(0);
    await button(page, 'Pause').click();
    await dwell(page);
    const frames = await lastFrame(page);
    await dwell(page);
    expect([await statusOf(page), await lastFrame(page)]).toEqual(['training', frames]);

    await scrubber(page).fill(String(frames));
    await button(page, 'Step').click();
    await eventually(() => scrubber(page).inputValue()).toBe(String(frames + 1));
    expect(await textOf(page, '.sentence')).toBe('Paused');
  });

  test('a run that is reset, stepped and resumed has the command’s fingerprint', async () => {
    const page = await open(mode, fragmentFor({ penalty: 'none', epochs: 15_000 }));
    await eventually(() => epochOf(page)).toBeGreaterThan(0);
    await button(page, 'Reset').click();
    expect([await statusOf(page), await epochOf(page), await survivors(page)]).toEqual(['waiting', 0, 15]);

    await button(page, 'Step').click();
    await eventually(() => scrubber(page).inputValue()).toBe('1');
    const { fingerprint } = await command('train', 'iris', '--penalty', 'none', '--epochs', '15000');
    expect(await statusOf(page)).toBe('training');
    await button(page, 'Resume').click();
    expect(await finished(page)).toBe(fingerprint);
  });
});

test('reduced motion goes straight to the last frame, and animates no neuron', async () => {
  const page = await open('workers', '', { reducedMotion: 'reduce' });
  await finished(page);
  expect(await textOf(page, '.activity')).toMatch(/on \d+ workers?/);
  expect(await epochOf(page)).toBe(1300);
  const fade = () =>
    page
      .locator('.neuron .body')
      .first()
      .evaluate((body) => getComputedStyle(body).transitionDuration);
  expect(await fade()).toBe('0s');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await fade()).not.toBe('0s');
});

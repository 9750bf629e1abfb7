import { describe, expect, test } from 'vitest';
import { decodeLink } from '../../web/spec/link.ts';
import { command, eventually, fragmentFor, MODES, useBrowser } from './harness.js';
import { addressOf, button, control, epochOf, finished, slider, statusOf, textOf, type } from './page.js';

const { open, newPage, siteUrl } = useBrowser();

describe.each(MODES)('on %s', (mode) => {
  test('a change retrains with no playback, and marks the fields that followed it', async () => {
    const page = await open(mode, '', { reducedMotion: 'no-preference' });
    await finished(page);
    await control(page, 'Data set').selectOption('Seeds');
    await control(page, 'Cost').selectOption('Squared');

    const expected = await command('train', 'seeds', '--cost', 'squared');
    expect(await finished(page)).toBe(expected.fingerprint);
    expect(await epochOf(page)).toBe(expected.spec.epochs + expected.spec.refitEpochs);
    expect(await control(page, 'Strength λ').inputValue()).toBe(String(expected.spec.lambda));
    expect(await page.locator('[data-followed] label').allInnerTexts()).toContain('Strength λ');
    expect(await textOf(page, '.followed-list')).toContain('Strength λ');
  });

  test('dragging λ ends on the last value’s result, and is one step of history', async () => {
    const page = await open(mode);
    const before = await finished(page);
    const { x, y, width, height } = await slider(page).boundingBox();
    await page.mouse.move(x + width * 0.6, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width * 0.3, y + height / 2, { steps: 12 });
    await page.mouse.up();

    const lambda = await control(page, 'Strength λ').inputValue();
    // Three tenths of the way from 1e-5 to 1.
    expect(Math.log10(lambda)).toBeCloseTo(-3.5, 0);
    const { fingerprint } = await command('train', 'iris', '--lambda', lambda);
    expect(await finished(page)).toBe(fingerprint);
    expect(decodeLink(await addressOf(page)).outcome.fingerprint).toBe(fingerprint);

    await page.goBack();
    await eventually(() => finished(page)).toBe(before);
  });

  test('a bad value is explained at its control, and loses nothing', async () => {
    const page = await open(mode);
    const before = await finished(page);
    const address = await addressOf(page);

    await type(page, 'Epochs', '-3');
    expect(await textOf(page, '#epochs-error')).toMatch(/epochs must be a whole number from 1 to 10000000/);
    expect(await control(page, 'Epochs').inputValue()).toBe('-3');
    expect(await control(page, 'Epochs').getAttribute('aria-invalid')).toBe('true');
    expect([await finished(page), await addressOf(page)]).toEqual([before, address]);
    await type(page, 'Epochs', '1000');
    expect(await page.getByRole('alert').count()).toBe(0);

    // Only the engine knows that iris has too few rows for this.
    await type(page, 'Folds', '151');
    expect(await textOf(page, '#folds-error')).toMatch(/folds.*150/);
    expect(await textOf(page, '.fingerprint')).toBe(before);
    await type(page, 'Folds', '5');
    expect(await finished(page)).toBe(before);
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('a diverging run and a network with no neurons left are both explained', async () => {
    const unstable = { activation: 'linear', cost: 'contraction', optimizer: 'gd', outputRateCap: 0 };
    const page = await open(mode, fragmentFor({ ...unstable, learningRate: 1000 }));
    expect(await textOf(page, '.note[data-kind="diverged"]')).toMatch(/rate/i);
    expect(await textOf(page, 'table')).toMatch(/diverged at epoch/);
    expect(await textOf(page, 'main')).not.toMatch(/NaN|Infinity|undefined/);

    await page.goto(siteUrl(mode) + fragmentFor({ lambda: 1000 }));
    expect(await textOf(page, '.note[data-kind="collapsed"]')).toMatch(/λ|lambda/);
    expect(await textOf(page, '.sentence')).toMatch(/^15 → 0 neurons, 33\.3%/);
    expect(await page.locator('.neuron.pruned').count()).toBe(15);
  });
});

test('rare fields are folded away, and fields with no effect are hidden or disabled', async () => {
  const page = await open('workers');
  const before = await finished(page);
  expect(await control(page, 'Stratify').isVisible()).toBe(false);
  await page.getByText('More settings').click();
  await control(page, 'Stratify').uncheck();
  expect(await finished(page)).not.toBe(before);
  expect(decodeLink(await addressOf(page)).spec.stratify).toBe(false);

  expect(await control(page, 'Low target').count()).toBe(0);
  await control(page, 'Cost').selectOption('Contraction');
  expect(await control(page, 'Low target').isVisible()).toBe(true);
  await control(page, 'Regularizer').selectOption('None');
  expect([await control(page, 'Strength λ').isDisabled(), await slider(page).isDisabled()]).toEqual([
    true,
    true,
  ]);
});

test('the keyboard reaches every main control, and moves λ', async () => {
  const page = await open('workers');
  const before = await finished(page);
  const reached = [];
  for (let presses = 0; presses < 22; presses++) {
    await page.keyboard.press('Tab');
    reached.push(
      await page.evaluate(() => {
        const { ariaLabel, labels, textContent } = document.activeElement;
        return (ariaLabel ?? labels?.[0]?.textContent ?? textContent).trim();
      }),
    );
  }
  expect(reached.join('; ')).toBe(
    'Link to this run; Copy link; How small can it be?; Run; Pause; Step; Reset; Frame on show; Fold on show; Data set; Hidden layers; ' +
      'Activation; Regularizer; Strength λ; Strength λ, on a log scale; Cost; Optimizer; Learning rate η; ' +
      'Epochs; Folds; Seed; More settings',
  );

  const lambda = Number(await control(page, 'Strength λ').inputValue());
  await slider(page).press('ArrowRight');
  expect(Number(await control(page, 'Strength λ').inputValue())).toBeGreaterThan(lambda);
  expect(await finished(page)).not.toBe(before);
});

test('MNIST waits for Run, shows its download, and can be tried again when that fails', async () => {
  const page = await newPage();
  const asked = [];
  await page.route('**/data/mnist*', (route) => asked.push(route));
  await page.goto(siteUrl('workers') + fragmentFor({ data: 'mnist', epochs: 1, refitEpochs: 0, folds: 1 }));
  expect(await textOf(page, '.activity')).toMatch(/waits.*11\.5 MB/);
  await type(page, 'Hidden layers', '4');
  expect([await statusOf(page), asked.length]).toEqual(['waiting', 0]);

  await button(page, 'Run').click();
  await page.getByRole('progressbar', { name: 'Download' }).waitFor();
  await eventually(() => asked.length).toBe(1);
  await asked[0].fulfill({ status: 503, body: 'Busy' });
  expect(await textOf(page, '.failure')).toMatch(/MNIST data could not be loaded.*503/);

  await page.unrouteAll();
  await button(page, 'Run').click();
  await finished(page);
  expect(await page.locator('.inputs .strip').count()).toBe(1);
});

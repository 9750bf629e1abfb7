import { describe, expect, test } from 'vitest';
import { decodeLink } from '../../web/spec/link.ts';
import { command, eventually, fragmentFor, MODES, useBrowser } from './harness.js';
import {
  addressOf,
  button,
  control,
  epochOf,
  finished,
  resultTable,
  slider,
  statusOf,
  textOf,
  type,
} from './page.js';

const { open, newPage, siteUrl } = useBrowser();

describe('changing a setting', () => {
  test('a change retrains with no playback, and marks the fields that followed it', async () => {
    const page = await open('workers', '', { reducedMotion: 'no-preference' });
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

  test.each(MODES)(
    'on %s, a drag of λ shows results as it goes, ends on the last, and is one step of history',
    async (mode) => {
      const page = await open(mode);
      const before = await finished(page);
      // The thumb moves at every turn of the event loop, faster than any run can finish.
      await slider(page).evaluate(async (input) => {
        const seen = new Set();
        const move = (position) => {
          input.value = position;
          input.dispatchEvent(new Event('input'));
        };
        const deadline = performance.now() + 20_000;
        for (let moves = 0; seen.size < 4; moves++) {
          if (performance.now() > deadline) throw new Error('The drag showed no results.');
          move(-3 + (moves % 29) * 0.05);
          await new Promise((next) => setTimeout(next));
          seen.add(document.querySelector('.fingerprint')?.textContent ?? [...seen][0]);
        }
        move(-3.5);
        input.dispatchEvent(new Event('change'));
      });

      expect(await control(page, 'Strength λ').inputValue()).toBe('0.00032');
      const { fingerprint } = await command('train', 'iris', '--lambda', '0.00032');
      expect(await finished(page)).toBe(fingerprint);
      expect(decodeLink(await addressOf(page)).outcome.fingerprint).toBe(fingerprint);

      await page.goBack();
      await eventually(() => finished(page)).toBe(before);
    },
  );

  test('a bad value is explained at its control, and loses nothing', async () => {
    const page = await open('workers');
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
    const page = await open('workers', fragmentFor({ ...unstable, learningRate: 1000 }));
    expect(await textOf(page, '.note[data-kind="diverged"]')).toMatch(/rate/i);
    expect(await textOf(page, 'pl-results table')).toMatch(/diverged at epoch/);
    expect(await textOf(page, 'main')).not.toMatch(/NaN|Infinity|undefined/);

    await page.goto(siteUrl('workers') + fragmentFor({ lambda: 1000 }));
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
  for (let presses = 0; presses < 32; presses++) {
    await page.keyboard.press('Tab');
    reached.push(
      await page.evaluate(() => {
        const { ariaLabel, labels, textContent } = document.activeElement;
        return (ariaLabel ?? labels?.[0]?.textContent ?? textContent).trim();
      }),
    );
  }
  expect(reached.join('; ')).toBe(
    'Link to this run; Copy link; Share; Embed; How small can it be?; ' +
      'Run; Pause; Step; Reset; Frame on show; Intervene; ' +
      'Remove a layer; Add a layer; Fold on show; Network: 4 inputs, 2 of 15, 3 classes; ' +
      'Remove a neuron from layer 1; Add a neuron to layer 1; Explain; Data set; Hidden layers; ' +
      'Activation; Regularizer; Strength λ; Strength λ, on a log scale; Cost; Optimizer; Learning rate η; ' +
      'Epochs; Folds; Seed; Overfit on purpose; More settings',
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
  expect(await textOf(page, '.activity')).toMatch(/waits.*about \d+ s.*11\.5 MB/);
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

test('the data list is grouped, and leads to the drawers for one’s own table and for the search', async () => {
  const page = await open('workers');
  await finished(page);
  const list = control(page, 'Data set');
  const groups = await list.locator('optgroup').evaluateAll((all) => all.map(({ label }) => label));
  expect(groups).toEqual(['Tables', 'Images', '2-D problems', 'Yours']);
  await list.selectOption('Your own table…');
  await page.locator('#drawer-table').waitFor();
  expect(await list.inputValue()).toBe('iris');
  await button(page, 'How small can it be?').click();
  await page.locator('#drawer-smallest').waitFor();
});

test('each control has a line of help, and the objective follows the choices', async () => {
  const page = await open('workers');
  await finished(page);
  const helps = page.locator('.field-help:visible');
  expect(await helps.count()).toBe(0);
  await button(page, 'Explain').click();
  expect(await helps.count()).toBe(await page.locator('.field:visible').count());
  expect(await textOf(page, '#lambda-help')).toContain('More prunes more');

  const formula = async () =>
    (await page.locator('pl-objective math').allTextContents()).join('').replace(/\s/g, '');
  expect(await formula()).toBe('1nΣi−logp(ti)+λΣj‖wj‖+0.02λ12Σkvk2');
  await control(page, 'Cost').selectOption('Contraction');
  await control(page, 'Regularizer').selectOption('L2');
  expect(await formula()).toBe('12nΣi‖zi−logit(ti)‖2+λ12Σkwk2');
  expect(
    await page
      .locator('pl-objective mfrac')
      .first()
      .evaluate((part) => part instanceof MathMLElement),
  ).toBe(true);
});

test('one click makes the network overfit, and early stopping or group Lasso does better', async () => {
  const page = await open('workers', fragmentFor({ data: 'wine' }));
  await finished(page);
  await page.getByText('Overfit on purpose').click();
  await button(page, 'Make it overfit').click();
  expect(await textOf(page, '.note[data-kind="overfit"]')).toMatch(/early stopping/);
  const heldOut = async () => {
    await finished(page);
    return Number.parseFloat((await resultTable(page)).Mean['Held-out accuracy']);
  };
  const overfitted = await heldOut();

  await type(page, 'Early stopping', '100');
  expect(await heldOut()).toBeGreaterThan(overfitted);
  expect(await textOf(page, '.activity')).toMatch(/Stopped early, near epoch \d+/);
  await type(page, 'Early stopping', '0');
  await control(page, 'Regularizer').selectOption('Group Lasso');
  expect(await heldOut()).toBeGreaterThan(overfitted + 5);

  await control(page, 'Label noise, as a slider').fill('0.1');
  await control(page, 'Training share, as a slider').fill('0.25');
  await finished(page);
  await eventually(async () => decodeLink(await addressOf(page)).spec).toMatchObject({
    labelNoise: 0.1,
    trainShare: 0.25,
  });
});

test('a run too long to follow the slider waits, with a time that grows with its length', async () => {
  const page = await open('workers');
  await finished(page);
  const estimate = async () => {
    const [, amount, unit] = (await textOf(page, '.activity')).match(/about ([\d,]+) (s|min|h)/);
    return amount.replaceAll(',', '') * { s: 1, min: 60, h: 3600 }[unit];
  };
  await type(page, 'Epochs', '1000000');
  const shorter = await estimate();
  await slider(page).press('ArrowLeft');
  expect(await statusOf(page)).toBe('waiting');
  await type(page, 'Epochs', '10000000');
  expect((await estimate()) / shorter).toBeGreaterThan(5);
});

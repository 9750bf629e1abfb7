import { expect, test } from 'vitest';
import { command, eventually, useBrowser } from './harness.js';
import { button, colours, control, finished, tableOf, textOf, type } from './page.js';

const { open } = useBrowser();

const STATUS = 'pl-compare [role="status"]';

async function openComparison() {
  const page = await open('workers');
  await finished(page);
  await button(page, 'Compare').click();
  return page;
}

test('up to four runs on the same folds are pinned, overlaid, and told apart by what differs', async () => {
  const page = await openComparison();
  const pin = button(page, 'Pin this run');
  const first = await finished(page);
  await pin.click();
  expect(await textOf(page, STATUS)).toMatch(/^This run is pinned/);

  await type(page, 'Seed', '2');
  await finished(page);
  expect(await textOf(page, STATUS)).toMatch(/other folds.*Seed/);
  expect(await pin.getAttribute('aria-disabled')).toBe('true');
  await type(page, 'Seed', '1');

  for (const lambda of ['0.001', '0.05', '1000']) {
    await type(page, 'Strength λ', lambda);
    await finished(page);
    await pin.click();
  }
  expect(await page.getByRole('columnheader', { name: 'On Iris' }).count()).toBe(1);
  const settings = await tableOf(page, 'Settings that differ');
  expect(Object.keys(settings)).toEqual(['Strength λ']);
  expect(settings['Strength λ']).toMatchObject({ A: '0.016', B: '0.001', C: '0.05', D: '1000' });
  expect((await tableOf(page, 'Neurons left'))['1,300'].D).toBe('0');
  const curves = () => colours(page.getByRole('img', { name: 'Neurons left against epoch' }));
  await eventually(async () => Math.min(...Object.values(await curves()))).toBeGreaterThan(100);

  await type(page, 'Strength λ', '0.02');
  await finished(page);
  expect(await textOf(page, STATUS)).toMatch(/^Four runs/);
  await button(page, 'Unpin run B').click();
  await pin.click();
  expect((await tableOf(page, 'Settings that differ'))['Strength λ'].B).toBe('0.02');
  await button(page, 'Open run A').click();
  expect(await finished(page)).toBe(first);
});

test('one click compares the regularizers, or the costs, with the command’s figures', async () => {
  const page = await openComparison();
  const settings = async (name) =>
    Object.values((await tableOf(page, 'Settings that differ'))[name] ?? {}).slice(1);
  await page.getByRole('button', { name: 'Compare the regularizers' }).click();
  const { testAccuracy, prunedWeights } = await command('train', 'iris', '--penalty', 'lasso');
  await eventually(() => settings('Regularizer')).toEqual(['L2', 'Lasso', 'L1/2', 'Group Lasso']);
  const outcome = await tableOf(page, 'Outcome');
  expect(outcome['Held-out accuracy'].B).toBe(`${(testAccuracy * 100).toFixed(1)}%`);
  expect(Number(outcome['Pruned weights'].B)).toBeCloseTo(prunedWeights, 1);

  await page.getByRole('button', { name: 'Compare the costs' }).click();
  await eventually(() => settings('Cost')).toEqual(['Cross-entropy', 'Squared', 'Contraction']);
  expect(await control(page, 'Cost').inputValue()).toBe('cross-entropy');

  await type(page, 'Epochs', '10000000');
  await page.getByRole('button', { name: /^Compare the costs about/ }).click();
  await button(page, 'Stop').click();
  expect(await settings('Cost')).toHaveLength(3);
});

import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { command, eventually, useBrowser } from './harness.js';
import { button, colours, control, finished } from './page.js';

const { open } = useBrowser();

async function openPapers(mode) {
  const page = await open(mode);
  await button(page, 'Papers').click();
  await page.locator('pl-lasso-paper [data-study="done"]').waitFor();
  return page;
}

const rowOf = (page, table, name) => page.getByRole('table', { name: table }).getByRole('row', { name });

test('a table matches the command’s, draws its figures, and opens its rows in the playground', async () => {
  const page = await openPapers('workers');
  const { ours, result } = (await command('paper', '2')).tables[0].rows[2];
  const row = rowOf(page, 'Table 2', 'Group Lasso');
  expect(await row.innerText()).toContain(`${ours.prunedWeights.toFixed(1)} (18.4)`);

  for (const name of ['Figure 4a', 'Figure 4b', 'Figure 5a', 'Figure 5b']) {
    const canvas = page.getByRole('img', { name });
    await canvas.scrollIntoViewIfNeeded();
    await eventually(async () => Math.min(...Object.values(await colours(canvas)))).toBeGreaterThan(50);
    expect(await page.getByRole('table', { name }).getByRole('row').last().textContent()).toContain('7,000');
  }

  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button(page, /Save as CSV: Table 2/).click(),
  ]);
  const csv = await readFile(await saved.path(), 'utf8');
  expect(csv).toContain(`Group Lasso (BGGLasso),0.01,0.05,${ours.prunedWeights.toFixed(1)},18.4,`);

  await row.getByRole('button').click();
  await eventually(() => finished(page)).toBe(result.fingerprint);
});

test('one action selects η and λ, and another table drops that selection', async () => {
  const page = await openPapers('threads');
  await button(page, 'Select η and λ').click();
  await rowOf(page, 'Selection', 'chosen').waitFor();
  expect(await page.getByText('Chosen: η').count()).toBe(1);

  await control(page, 'Table').selectOption('4');
  await rowOf(page, 'Table 4', 'No penalty').waitFor();
  expect(await page.getByText('Chosen: η').count()).toBe(0);
});

test('both costs train at once with the time left, and can be stopped', async () => {
  const page = await openPapers('workers');
  const paper = page.locator('pl-contraction-paper');
  await control(paper, 'Experiment').selectOption('notmnist');
  await button(paper, 'Compare the costs').click();
  expect(await paper.getByRole('alert').innerText()).toContain('not built in');

  await control(paper, 'Experiment').selectOption('mnist-300-100');
  await control(paper, 'Length').selectOption('full');
  await button(paper, 'Compare the costs').click();
  await paper.getByText(/\d+%, about \d+ (s|min) left/).waitFor();
  await paper.getByText('Published 2.59%').waitFor();
  await eventually(
    async () => await paper.getByRole('progressbar').evaluate((bar) => bar.value),
  ).toBeGreaterThan(0.01);
  await button(paper, 'Stop').click();
  const start = paper.getByRole('table', { name: 'Test error' }).getByRole('row').nth(1);
  expect(await start.getByRole('cell').allTextContents()).toEqual(Array(4).fill(expect.stringMatching(/%$/)));
});

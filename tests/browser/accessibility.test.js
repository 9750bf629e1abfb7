import { expect, test } from 'vitest';
import { violations } from './axe.js';
import { useBrowser } from './harness.js';
import { button, finished, scrubber } from './page.js';

const { open } = useBrowser();

async function openFinished(options) {
  const page = await open('workers', '', options);
  await finished(page);
  return page;
}

test('axe finds no violation on the first screen, with everything on it opened, in either theme', async () => {
  const page = await openFinished();
  await scrubber(page).fill('5');
  for (const summary of await page.locator('pl-controls summary').all()) await summary.click();
  await button(page, 'Explain').click();
  await button(page, 'Intervene').click();
  await button(page, 'Set η').click();
  await finished(page);
  await page.locator('.diagram').press('ArrowDown');
  await page.keyboard.press('Enter');
  await button(page, 'Cut this neuron').waitFor();
  await page.locator('pl-plot table').first().waitFor({ state: 'attached' });
  expect(await violations(page)).toEqual([]);
});

test('on a 360 px phone, every drawer fits and axe finds no violation in it, in either theme', async () => {
  const page = await openFinished({ viewport: { width: 360, height: 740 }, hasTouch: true });
  const tabs = await page.locator('.drawer-tabs button').all();
  expect(tabs.length).toBeGreaterThan(1);
  const faults = [];
  for (const tab of tabs) {
    await tab.tap();
    const drawer = `#${(await tab.getAttribute('id')).replace('tab-', 'drawer-')}`;
    await page.locator(`${drawer} :is(button, input, select):visible`).first().waitFor();
    if (drawer === '#drawer-compare') await button(page, 'Pin this run').tap();
    faults.push(...(await violations(page, drawer)));
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    if (width > 360) faults.push(`${drawer} is ${width} px wide`);
  }
  expect(faults).toEqual([]);
});

import { describe, expect, test } from 'vitest';
import { decodeLink } from '../../web/spec/link.ts';
import { command, fragmentFor, useBrowser } from './harness.js';
import { addressOf, button, control, epochOf, finished, scrubber, survivors, textOf, type } from './page.js';

const { open } = useBrowser();

const specOf = async (page) => decodeLink(await addressOf(page)).spec;

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('hovering or the arrow keys give the values of neurons and weights', async () => {
  const page = await open('workers', fragmentFor({ hidden: 1, penalty: 'none', epochs: 50 }));
  await finished(page);
  const neuron = await centreOf(page.locator('.neuron .place'));
  const input = await centreOf(page.locator('.inputs .terminal').first());
  await page.mouse.move((input[0] + neuron[0]) / 2, (input[1] + neuron[1]) / 2);
  expect(await textOf(page, '.tip')).toMatch(/^sepal length → Neuron 1\.1 weight -?\d/);

  const squares = [];
  for (const output of await page.locator('.classes .terminal').all()) {
    const [x, y] = await centreOf(output);
    await page.mouse.move((x + neuron[0]) / 2, (y + neuron[1]) / 2);
    squares.push((await textOf(page, '.tip')).match(/weight (\S+)/)[1] ** 2);
  }
  await page.mouse.move(...neuron);
  const hovered = await textOf(page, '.tip');
  expect(
    hovered.match(/outgoing norm ([\d.]+)/)[1] ** 2 / (squares[0] + squares[1] + squares[2]),
  ).toBeCloseTo(1, 1);

  await page.mouse.move(0, 0);
  await control(page, 'Fold on show').press('Tab');
  expect(await textOf(page, '[aria-live="polite"] .tip')).toBe(hovered);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowDown');
  expect(await textOf(page, '.tip')).toMatch(/^versicolor bias -?\d/);
});

test('layers and neurons are added and removed in place', async () => {
  const page = await open('workers', fragmentFor({ hidden: 2, epochs: 10 }));
  const steps = [
    ['Add a neuron to layer 1', [3]],
    ['Add a layer', [3, 3]],
    ['Remove a neuron from layer 2', [3, 2]],
    ['Remove a layer', [3]],
    ['Remove a layer', []],
  ];
  for (const [name, hidden] of steps) {
    await button(page, name).click();
    await finished(page);
    expect((await specOf(page)).hidden).toEqual(hidden);
    expect(await page.locator('.neuron').count()).toBe(hidden.reduce((sum, width) => sum + width, 0));
  }
  expect(await button(page, 'Remove a layer').getAttribute('aria-disabled')).toBe('true');
});

describe('an intervention', () => {
  test('cuts a neuron by touch from the frame on show, replays from the link, and can be undone', async () => {
    const page = await open('workers', '', { viewport: { width: 360, height: 740 }, hasTouch: true });
    const before = await finished(page);
    await scrubber(page).fill('5');
    expect([await epochOf(page), await survivors(page)]).toEqual([20, 15]);
    const third = page.locator('.neuron').nth(2);
    await page.touchscreen.tap(...(await centreOf(third)));
    await button(page, 'Cut this neuron').tap();

    const after = await finished(page);
    expect(after).not.toBe(before);
    expect((await specOf(page)).events).toEqual(['20:cut:1:3']);
    expect([await epochOf(page), await survivors(page)]).toEqual([30, 14]);
    expect(await third.getAttribute('class')).toContain('pruned');
    expect(JSON.stringify(await command('replay', await addressOf(page)))).toContain(after);

    await button(page, 'Undo cut 1.3').tap();
    expect(await finished(page)).toBe(before);
    expect([await epochOf(page), await survivors(page)]).toEqual([30, 15]);
  });

  test('sets a weight, the rate and λ by keyboard, and refuses a bad value', async () => {
    const page = await open('workers');
    await finished(page);
    await scrubber(page).fill('5');
    await button(page, 'Intervene').press('Enter');
    await type(page, 'Rate from this epoch', '-1');
    expect((await specOf(page)).events).toEqual([]);
    // At this rate a weight stays where it is put.
    await type(page, 'Rate from this epoch', '1e-9');
    await finished(page);

    const inspect = async () => {
      await control(page, 'Fold on show').press('Tab');
      await page.keyboard.press('ArrowDown');
      await page.keyboard.press('Enter');
    };
    await inspect();
    const list = control(page, 'Weight');
    await list.selectOption({ index: 5 });
    await type(page, 'New weight', '7');
    await finished(page);
    await inspect();
    expect(await list.locator('option').nth(5).textContent()).toBe('From petal length: 7.00');
    await list.press('Escape');

    await type(page, 'Rate from this epoch', '0.1');
    await finished(page);
    await type(page, 'λ from this epoch', '100');
    const fingerprint = await finished(page);
    const events = ['20:rate:1e-9', '30:weight:1:3:2:7', '40:rate:0.1', '50:lambda:100'];
    expect((await specOf(page)).events).toEqual(events);
    expect((await command('train', 'iris', '--events', events.join())).fingerprint).toBe(fingerprint);
    expect(await textOf(page, '.sentence')).toMatch(/^15 → 0 neurons/);
  });
});
